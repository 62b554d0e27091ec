#pragma once

#include <QFrame>

#include <functional>

class QLineEdit;
class QTreeWidget;

namespace lampwork {

struct QuickPickItem {
    QString label;                  ///< What the typed text is matched against.
    QString detail;                 ///< Follows the label.
    QString trailingText;           ///< Such as a shortcut.
    std::function<void()> activate; ///< Null if the item is disabled.
};

/// A popup that filters a list as the user types. It deletes itself when it closes.
class QuickPick : public QFrame {
    Q_OBJECT

public:
    /// Opens at the top of `parent`. `items` are in the order for an empty filter.
    QuickPick(const QString& prompt, std::vector<QuickPickItem> items, QWidget& parent);

private:
    void applyFilter();
    void moveSelection(int delta);
    void activateCurrentItem();

    std::vector<QuickPickItem> m_items;
    QLineEdit* m_filterEdit;
    QTreeWidget* m_list;
};

} // namespace lampwork
