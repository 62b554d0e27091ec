#pragma once

#include "editors/inspector/rows/Row.h"

#include <QAbstractButton>

namespace lampwork {

/// Displays a row's label, its note and its expand arrow.
class RowLabel : public QAbstractButton {
public:
    RowLabel(const Row& row, std::function<void(bool)> onExpansionToggled, QWidget* parent);

    void setExpanded(bool isExpanded);
    void setStatus(const RowStatus& status);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_label;
    RowKind m_kind;
    std::function<void(bool)> m_onExpansionToggled; ///< Empty for a row without children.
    bool m_isExpanded = false;
    RowStatus m_status;
};

class RowMenuButton : public QAbstractButton {
public:
    explicit RowMenuButton(QWidget* parent);

    void setIndicator(RowIndicator indicator);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    RowIndicator m_indicator = RowIndicator::Default;
};

} // namespace lampwork
