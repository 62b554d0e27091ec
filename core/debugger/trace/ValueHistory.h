#pragma once

#include "core/debugger/trace/Trace.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::debugger {

/// A variable, or a part of one that is selected by members and array indices.
struct ValuePath {
    const glsl::Symbol* variable = nullptr; ///< If null, any output with this name.
    /// The name, then each member or index. An index that is not known is empty, and stands for any.
    QStringList segments;

    /// Splits a TraceValue::name, such as `lights[2].color`.
    static QStringList splitName(const QString& name);
};

/// One number of one traced value.
struct ValueComponent {
    size_t valueIndex = 0;
    int component = 0; ///< The row of a vector or matrix.
    double number = 0;
};

/// Looks up what variables held at a point of a trace. A `time` is an index into the values, of which only the
/// earlier ones are searched.
class ValueHistory {
public:
    using NumberFilter = std::function<bool(double)>;
    static constexpr int anyComponent = -1;

    /// `values` are in the order of execution.
    ValueHistory(const glsl::TranslationUnit& unit, std::span<const TraceValue> values);

    std::span<const TraceValue> values() const { return m_values; }
    /// The declarator, identifier or `return` statement at which the value at `valueIndex` was recorded.
    const glsl::Node& getNode(size_t valueIndex) const { return *m_nodes[valueIndex]; }

    /// Returns the operand at which the members and array indices of `expression` start, and appends them to
    /// `segments`.
    const glsl::Node& splitSelectors(const glsl::Node& expression, size_t time, QStringList& segments) const;
    /// Finds the latest write to `path` that has not been overwritten, and whose `component` satisfies `filter`.
    std::optional<ValueComponent> findWrite(const ValuePath& path, int component, size_t time,
                                            const NumberFilter& filter) const;
    /// Like findWrite(), for only the value at `valueIndex`. The first of `segments` is ignored.
    std::optional<ValueComponent> findInValue(size_t valueIndex, const QStringList& segments, int component,
                                              const NumberFilter& filter) const;
    /// Evaluates a scalar expression of literals, variables and operators.
    std::optional<double> evaluateScalar(const glsl::Node& expression, size_t time, int depth = 0) const;

private:
    const glsl::TranslationUnit& m_unit;
    std::span<const TraceValue> m_values;
    std::vector<const glsl::Node*> m_nodes;
    std::vector<QStringList> m_segments;
    QHash<QString, std::vector<size_t>> m_indicesByName;
};

} // namespace lampwork::debugger
