#pragma once

#include "core/debugger/capture/PrimitiveRange.h"
#include "core/debugger/trace/Trace.h"

#include <QByteArrayList>
#include <QHash>

namespace lampwork::debugger {

/// An output of a stage, or a member of one, that is a scalar, vector or matrix, or an array of one.
struct CapturedOutput {
    TraceValue value; ///< Has no `numbers`.
    int firstWord = 0;
    bool isPatch = false; ///< It is the same for all the control points of a patch.

    int countWords() const { return value.type.getComponentCount() * std::max(value.elementCount, 1); }
};

/// One component of an output, such as `gl_Position.x`.
struct CaptureColumn {
    QString name;
    glsl::BaseType base = glsl::BaseType::Float;
    int word = 0;
};

/// How the outputs of one vertex are stored in 32-bit words. Those of its VertexOrigin come first.
struct CaptureLayout {
    Stage stage = Stage::Vertex;
    int wordCount = 0;
    std::vector<CapturedOutput> outputs;
    /// The first word of each scalar, vector and matrix column, by a Varying::linkKeys entry and the path after it.
    QHash<QByteArray, int> wordsByLinkKey;

    /// Returns null if the stage does not write `name`.
    const CapturedOutput* findOutput(const QString& name) const;
    /// Returns the word of the first of `linkKeys` that the stage outputs.
    std::optional<int> findWord(const QByteArrayList& linkKeys) const;
    std::vector<CaptureColumn> listColumns() const;
};

/// Identifies the invocation that produced a vertex.
struct VertexOrigin {
    quint32 inputPrimitive = 0; ///< The patch or mesh primitive, numbered across the instances.
    /// The index in the mesh for a vertex stage, of the control point for a control stage, and of the EmitVertex
    /// call within its invocation for a geometry stage.
    quint32 vertexIndex = 0;
    glm::vec3 tessCoord{0}; ///< Of an evaluation stage.
    int invocation = 0;     ///< Of a geometry stage.
    int primitiveId = 0;    ///< The gl_PrimitiveIDIn of a geometry stage.
    /// For a geometry stage after tessellation, the u and v of each vertex of its input, in 16 bits each.
    std::array<quint32, 3> sourceKeys{};
};

/// The vertices that a stage emitted, in order: one row for each vertex of each primitive, or for each control
/// point.
struct StageCapture {
    std::shared_ptr<const CaptureLayout> layout;
    int verticesPerPrimitive = 1;
    std::vector<quint32> words;
    PrimitiveNumbering numbering; ///< For VertexOrigin::inputPrimitive.

    size_t countRows() const { return words.size() / layout->wordCount; }
    size_t countPrimitives() const { return countRows() / verticesPerPrimitive; }
    std::span<const quint32> getRow(size_t row) const
    {
        return std::span(words).subspan(row * layout->wordCount, layout->wordCount);
    }
    VertexOrigin getOrigin(size_t row) const;
    TraceValue getValue(size_t row, const CapturedOutput& output) const;
    /// Returns the first components of `output`, padded from (0, 0, 0, 1).
    glm::vec4 getVector(size_t row, const CapturedOutput& output) const;
    /// Returns (0, 0, 0, 1) if the stage does not write gl_Position.
    glm::vec4 getPosition(size_t row) const;
    /// Returns the first row that is from `inputPrimitive` or a later one, or else countRows().
    size_t findFirstRow(quint32 inputPrimitive) const;
    /// Whether a vertex of `primitive` has a w other than 1. A later stage can apply the projection instead.
    bool isProjected(size_t primitive) const;
    /// Whether `primitive` of an evaluation stage was the input of the geometry invocation `origin`.
    bool isSourcePrimitive(size_t primitive, const VertexOrigin& origin) const;
};

} // namespace lampwork::debugger
