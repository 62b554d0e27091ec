#pragma once

#include <QWidget>

class QBoxLayout;

namespace lampwork {

/// A line across the top of a panel, which has the accent color while the panel contains the keyboard focus.
class FocusIndicator : public QWidget {
public:
    static constexpr int lineWidth = 2;

    explicit FocusIndicator(const QWidget& panel);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_hasFocusWithin = false;
};

/// Gives `widget` a vertical layout without margins or spacing.
QBoxLayout* createColumnLayout(QWidget* widget);

} // namespace lampwork
