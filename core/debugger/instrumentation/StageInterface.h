#pragma once

#include "core/debugger/instrumentation/StageLayout.h"
#include "core/debugger/instrumentation/Varying.h"

namespace lampwork::debugger {

/// A scalar or vector among a stage's inputs, and its offset in their list of floats. An integer takes two floats,
/// of 16 bits each, so that it stays exact.
struct PackedInput {
    QByteArray expression;
    glsl::Type type;
    int offset = 0;
    QByteArrayList linkKeys; ///< For CaptureLayout::wordsByLinkKey.
    int vertexIndex = 0;     ///< Within the input patch or primitive.

    int countFloats() const { return type.rows * (type.isInteger() ? 2 : 1); }
};

/// The inputs and outputs of one invocation of a stage, with the built-in ones that it uses.
struct StageInterface {
    /// One for each vertex of an array. Excludes inputs that the previous stage does not output.
    std::vector<WatchExpression> inputs;
    std::vector<Varying> outputs;
    std::vector<PackedInput> packedInputs; ///< Those of a fragment stage begin with gl_FragCoord.
    QString resultName;                    ///< The color output, or gl_Position. Empty if there is none.

    int countFloats() const
    {
        return packedInputs.empty() ? 0 : packedInputs.back().offset + packedInputs.back().countFloats();
    }
    /// The number of vec4 that hold `packedInputs`.
    int countSlots() const { return (countFloats() + 3) / 4; }
};

/// `unit` is the translation unit of `stage` in `program`. It reads `inputVertexCount` vertices.
StageInterface findStageInterface(const glsl::Program& program, Stage stage, const glsl::TranslationUnit& unit,
                                  int inputVertexCount = 1);
/// Whether the vertex stage is the last before the rasterizer.
bool isVertexStageLast(const glsl::Program& program);

} // namespace lampwork::debugger
