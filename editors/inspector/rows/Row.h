#pragma once

#include "editors/inspector/controls/Fields.h"

class QMenu;

namespace lampwork {

/// The icon of the menu button at the end of a row.
enum class RowIndicator { Default, Modified, Bound, Overridden };

struct RowStatus {
    QString note;        ///< Short text below the label.
    QString explanation; ///< Appended to the tooltip.
    RowIndicator indicator = RowIndicator::Default;
    bool isDimmed = false;
    bool isLocked = false; ///< The field is read-only.
    bool isSelected = false;

    bool operator==(const RowStatus&) const = default;
};

enum class RowKind {
    Value,     ///< A label, and a field in the field column.
    Section,   ///< A heading.
    FullWidth, ///< A field without a label.
    TreeItem,  ///< A compact, selectable tree row.
};

struct Row;
using Rows = std::vector<Row>;

/// Describes one row of a RowList. The row's widget, with its original callbacks, is reused while `label` and
/// `layoutHash` of the row and of its ancestors are unchanged.
struct Row {
    QString label;
    FieldFactory fieldFactory;
    QString tooltip;
    QString accessibleName; ///< Defaults to `label` if empty.
    RowKind kind = RowKind::Value;
    int lineCount = 1;
    size_t layoutHash = 0; ///< Hash of all other inputs of the widget's construction.
    std::function<RowStatus()> getStatus;
    std::function<void(QMenu&)> populateMenu;
    std::function<void()> onSelected;
    std::function<Rows()> createDetails;  ///< Rows displayed below this one and never collapsed.
    std::function<Rows()> createChildren; ///< Called immediately after the row is created, if it is expanded.
    bool isExpanded = false;              ///< The initial state, until the user toggles it.
};

inline Row createSectionRow(const QString& title, bool isExpanded, std::function<Rows()> createChildren)
{
    return {.label = title,
            .kind = RowKind::Section,
            .createChildren = std::move(createChildren),
            .isExpanded = isExpanded};
}

/// Creates a full-width row that displays `text`.
inline Row createMessageRow(const QString& text, int lineCount = 1)
{
    return {.label = text,
            .fieldFactory = makeLabelField([text] { return text; }),
            .kind = RowKind::FullWidth,
            .lineCount = lineCount,
            .getStatus = [] { return RowStatus{.isDimmed = true}; }};
}

} // namespace lampwork
