#pragma once

// The execution trace of one shader invocation.

#include "core/base/Stage.h"
#include "core/glsl/reflection/Declarations.h"

#include <glm/glm.hpp>

namespace lampwork::debugger {

/// A trace holds the first `maxTracedSteps` steps of an invocation, then the last value of each assignment. A step
/// is a vector, a matrix column, a loop iteration, a call or a branch.
inline constexpr int maxTracedSteps = 8192;
/// The maximum number of elements that are recorded when an entire array or struct is assigned.
inline constexpr int maxTracedElements = 64;

enum class ValueRole {
    Uniform,
    Input,
    Parameter,
    Variable,
    Result,      ///< A function's return value.
    Condition,   ///< The condition of an `if`.
    BuiltInCall, ///< A call of `barrier`, `EmitVertex` or `EndPrimitive`. Its value counts the earlier ones.
    Texel,       ///< What `imageStore` writes. Its name has the coordinates, such as `image[3, 4]`.
    Output,      ///< The final value of a stage output.
    Emitted,     ///< An output of a geometry stage at an `EmitVertex`.
    Watch,
};

struct TraceValue {
    ValueRole role = ValueRole::Variable;
    Location location;
    QString name; ///< With evaluated indices, such as `lights[2].color`.
    glsl::Type type;
    int elementCount = 0;        ///< 0 if it is not an array.
    std::vector<double> numbers; ///< All elements, in column-major order.
    QString identifier;          ///< The source token at `location`.
    QString member;              ///< The member path, if `identifier` is a struct.
    int scopeIndex = 0;          ///< Index into Trace::scopes.
    bool isPastLimit = false;    ///< Recorded after `maxTracedSteps`, so earlier values are missing.
    int firstStop = 0;           ///< The first of Trace::stops at which it has been computed.
    size_t tokenIndex = 0;       ///< Of `identifier`, in the translation unit of the stage.

    bool isFinite() const;
    bool isVector(int rowCount) const
    {
        return type.isReal() && !type.isMatrix() && elementCount == 0 && type.rows == rowCount;
    }
    glm::vec4 toVector() const;
};

/// One function call, loop iteration or emitted vertex. Index 0 is the entire stage.
struct TraceScope {
    int parent = 0;
    Location location;
    QString functionName; ///< Empty for an iteration.
    int iteration = 0;    ///< 1-based; 0 for a call.
    int callerStop = -1;  ///< For a call, the index into Trace::stops of the calling statement.
};

/// The lines of a statement, or of the header of a compound one.
struct LineSpan {
    QString file;
    int firstLine = 0;
    int lastLine = 0;

    bool contains(const Location& location) const
    {
        return location.line >= firstLine && location.line <= lastLine && location.file == file;
    }
    Location getLocation() const { return {file, firstLine}; }
};

struct WatchValue {
    int watchIndex = 0;
    TraceValue value; ///< Its name is the member path, which is empty unless the expression is a struct.
};

/// A moment at which stepping can stop: before a statement or a loop iteration, or after a call returns.
struct TraceStop {
    LineSpan lines;
    int scopeIndex = 0;
    int callDepth = 0;
    bool isResumed = false;              ///< The statement continues after a call.
    std::vector<WatchValue> watchValues; ///< Of the watches that are in scope.
};

struct TraceInput;

/// The recorded execution of one invocation of one stage.
struct Trace {
    Stage stage = Stage::Fragment;
    QString file;                   ///< The stage's main source file.
    std::vector<TraceValue> values; ///< The uniforms, then the rest in the order of execution.
    std::vector<TraceScope> scopes{TraceScope{}};
    std::vector<TraceStop> stops; ///< In the order of execution, for the first `maxTracedSteps` steps.
    std::vector<Location> unexecutedLines;
    std::optional<Location> discardLocation; ///< If set, the trace ends there and has no outputs.
    bool hasResult = false;
    glm::vec4 result{0, 0, 0, 1};            ///< The unclamped color, the last gl_Position or the last texel.
    std::optional<TraceValue> integerResult; ///< The exact `result`, if it has integer components.
    qint64 stepCount = 0;                    ///< Of the entire invocation, or up to `stopLocation`.
    /// The value that a NaN, or else an infinity, in the outputs comes from; located at the line that computed it.
    std::optional<TraceValue> nonFiniteOrigin;
    /// The last traced line, if the driver's iteration limit prevents tracing the entire invocation. Only the
    /// outputs follow it, and `unexecutedLines` is empty.
    std::optional<Location> stopLocation;
    std::shared_ptr<const TraceInput> input; ///< For running the invocation again.
    Diagnostics undefinedBehavior;           ///< Set by addUndefinedBehavior().

    bool isTruncated() const { return stepCount > maxTracedSteps || stopLocation; }
    TraceValue getResultValue() const;
    /// Uses the element at `elementIndex` if `value` is an array.
    void setResult(TraceValue value, int elementIndex = 0);
    /// Returns the last value called `name`, or null.
    const TraceValue* findLastValue(const QString& name) const;
};

TraceValue createVectorValue(const glm::vec4& vector, int rowCount = 4);
/// Converts the 32 bits of one component of a value of type `base`. A double has been rounded to a float.
double decodeNumber(quint32 bits, glsl::BaseType base);
/// Returns `0.25`, `true`, `(1, 0.5, 0)`, or a list of these for a matrix or array, with `precision` digits.
QString formatTraceValue(const TraceValue& value, int precision);
/// Joins the titles of scope `scopeIndex` and its ancestors with " › ", outermost first and without `main`.
QString formatScopePath(const Trace& trace, int scopeIndex);
QString getScopeTitle(const TraceScope& scope);

} // namespace lampwork::debugger
