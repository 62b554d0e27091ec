#pragma once

#include "core/base/Diagnostic.h"
#include "core/base/Stage.h"
#include "core/glsl/semantic/Type.h"

#include <QStringList>

#include <optional>

namespace lampwork::glsl {

enum class Space { Model, World, View };
enum class VectorSemantic { Plain, Color, Position, Direction };

struct Range {
    double min = 0;
    double max = 1;

    bool operator==(const Range&) const = default;
};

/// The annotations, such as `@range(0, 1)`, in the comment after a declaration.
struct Annotations {
    QString tooltip; ///< The comment without its annotations.
    std::optional<Range> range;
    bool isLogarithmic = false;
    VectorSemantic semantic = VectorSemantic::Plain;
    QStringList options;
    QString group;
    std::optional<Space> space;
    QString bindingName;
    std::optional<Range> freeRange; ///< From `@free`: grading accepts any one constant in it.

    bool operator==(const Annotations&) const = default;
};

/// What the engine derives once per program from a uniform's name and use. Reflection leaves it at its default.
struct AutomaticBinding {
    std::optional<size_t> tableIndex; ///< Into the uniforms of the binding table.
    std::optional<Space> space;       ///< Replaces the table entry's space.
    bool isSpaceInferred = false;     ///< `space` comes from the code, not from the name.
    double scale = 1;                 ///< Of a light's color; -1 for a direction away from the light.
    int lightIndex = 0;               ///< For a member of one of `lightCount` numbered lights.
    int lightCount = 1;
    std::vector<double> defaultValue; ///< For an unbound uniform. If empty, the name alone determines it.

    bool operator==(const AutomaticBinding&) const = default;
};

/// What the code that `main` can reach does to a storage block or an image. An atomic function reads and writes;
/// a size query does neither.
struct MemoryAccess {
    bool isRead = false;
    bool isWritten = false;
    bool isWrittenBeforeRasterizer = false; ///< By a vertex, tessellation or geometry shader.

    MemoryAccess& operator|=(const MemoryAccess& other)
    {
        isRead |= other.isRead;
        isWritten |= other.isWritten;
        isWrittenBeforeRasterizer |= other.isWrittenBeforeRasterizer;
        return *this;
    }
    bool operator==(const MemoryAccess&) const = default;
};

/// A uniform of a built-in type, or an array of one. Structs, arrays of structs and blocks are flattened into
/// these.
struct Uniform {
    QString name;       ///< As the user writes it in code: `lights[1].color`, or `instance.member` for a block.
    QString driverName; ///< As returned by glGetActiveUniform, without a final "[0]": `Block.member`. An
                        ///< element of an array of blocks has its index too: `Block[1].member`.
    Type type;
    int arraySize = 0; ///< 0 if it is not an array.
    bool hasInitializer = false;
    std::vector<double> initializer; ///< All elements, column by column; empty if it could not be evaluated.
    Annotations annotations;         ///< Merged over the stages that declare it.
    Location location;
    bool isReferenced = false; ///< The code refers to it, or to the struct or array that contains it.
    bool isReferencedByVertexStage = false;
    AutomaticBinding automaticBinding;
    MemoryAccess access;    ///< Of an image.
    QByteArray imageFormat; ///< An image's format qualifier, such as "rgba8"; empty if it has none.

    int getElementCount() const { return std::max(arraySize, 1); }
    bool operator==(const Uniform&) const = default;
};

/// A `subroutine uniform` of one stage, or an array of them.
struct SubroutineUniform {
    Stage stage{};
    /// Stages that declare the same name with the same functions share it. Otherwise a later stage's name has that
    /// stage's key as a prefix: `fragment.shade`.
    QString name;
    QString driverName;
    QString typeName;
    QStringList indexSuffixes; ///< One per element, such as "[1]"; one empty string if it is not an array.
    QStringList functionNames; ///< The compatible functions, in order of definition.
    QStringList functionDriverNames;

    bool operator==(const SubroutineUniform&) const = default;
};

/// An input of the vertex stage.
struct Attribute {
    QString name;
    Type type;
    std::optional<int> layoutLocation;
    Annotations annotations;
    Location location;
    QString driverName; ///< Differs from `name` if that is a keyword of the compiled version.

    bool operator==(const Attribute&) const = default;
};

/// A `buffer` block, merged over the stages that declare it. Each element of an array of blocks is one of these.
struct StorageBlock {
    QString name; ///< The block name, not the instance name: `Particles`, or `Particles[1]` in an array.
    QString driverName;
    MemoryAccess access;
    Location location;

    bool operator==(const StorageBlock&) const = default;
};

/// An output of the fragment stage, or an element of an output array that the code refers to.
struct FragmentOutput {
    QString name; ///< As the user writes it: `color`, or `gl_FragData[1]`.
    int layoutLocation = 0;
    int index = 0; ///< 1 for the second source of dual-source blending.
    BaseType componentType = BaseType::Float;
    bool isWritten = false;
    Location location;

    bool operator==(const FragmentOutput&) const = default;
};

enum class InputPrimitive { Points, Lines, LinesAdjacency, Triangles, TrianglesAdjacency };

} // namespace lampwork::glsl
