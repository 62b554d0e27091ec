#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace lampwork::glsl {

struct Symbol;

enum class BaseType {
    Float,
    Double,
    Int,
    Uint,
    Bool,
    Sampler2D,
    Sampler2DShadow,
    SamplerCube,
    OtherOpaque, ///< Any other sampler, an image, an atomic counter or a subroutine.
    Void,
    Struct, ///< A struct or an interface block.
    Array,
    Unknown, ///< The type of an expression or declaration that has an error.
};

/// A GLSL type. A `vec3` has 3 rows and 1 column; a `mat4x3` has 3 rows and 4 columns. A built-in type is a
/// self-contained value. An array or struct type points into the TranslationUnit that declares it.
struct Type {
    BaseType base = BaseType::Float;
    int rows = 1;
    int columns = 1;
    int arraySize = 0;                 ///< 0 for an unsized array, and if the size cannot be evaluated.
    const Type* element = nullptr;     ///< Of an Array.
    const Symbol* structure = nullptr; ///< Of a Struct: the symbol that has its name and members.
    std::string_view opaqueName;       ///< Of an OtherOpaque.

    /// Returns nullopt if `name` is `void` or is not a built-in type.
    static std::optional<Type> fromName(std::string_view name);
    /// The GLSL spelling, such as `vec3`, `Light` or `float[4]`.
    QString name() const;

    int getComponentCount() const { return rows * columns; }
    bool isMatrix() const { return columns > 1; }
    bool isVector() const { return rows > 1 && columns == 1; }
    bool isScalar() const { return isBasic() && getComponentCount() == 1; }
    /// A scalar, vector or matrix.
    bool isBasic() const { return base <= BaseType::Bool; }
    bool isNumeric() const { return base < BaseType::Bool; }
    bool isReal() const { return base == BaseType::Float || base == BaseType::Double; }
    bool isInteger() const { return base == BaseType::Int || base == BaseType::Uint; }
    bool isOpaque() const { return base >= BaseType::Sampler2D && base <= BaseType::OtherOpaque; }
    bool isImage() const { return !structure && opaqueName.contains("image"); }
    bool isArray() const { return base == BaseType::Array; }
    bool isStruct() const { return base == BaseType::Struct; }
    bool isUnknown() const { return base == BaseType::Unknown; }
    /// The type without any of its array dimensions.
    const Type& getInnermostElement() const;

    bool operator==(const Type& other) const;
};

// These return types with static storage duration.
const Type* getBasicType(BaseType base, int rows = 1, int columns = 1);
const Type* getUnknownType();
/// Returns null if `name` is not a built-in type.
const Type* findBuiltInType(std::string_view name);

/// The number of scalars in a value of `type`, saturated at 2^40. Returns 0 if `type` is or contains an opaque,
/// unknown or unsized type.
qint64 countScalars(const Type& type);

} // namespace lampwork::glsl
