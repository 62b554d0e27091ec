#include "app/window/NotificationBar.h"

#include <QPushButton>

namespace lampwork {
namespace {

class NotificationRow : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        QColor accent = palette().highlight().color();
        painter.fillRect(0, 0, 4, height() - 1, accent);
        accent.setAlpha(45);
        painter.fillRect(rect().adjusted(0, 0, 0, -1), accent);
    }
};

} // namespace

NotificationBar::NotificationBar(QWidget* parent) : QWidget(parent)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    hide();
}

void NotificationBar::showMessage(const QString& topic, const QString& text, const std::vector<Button>& buttons)
{
    removeMessage(topic);
    auto* row = new NotificationRow;
    row->setAccessibleName(text);
    auto* rowLayout = new QHBoxLayout(row);
    rowLayout->setContentsMargins(12, 5, 6, 6);
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1);
    rowLayout->addWidget(label, 1);
    const std::array defaultButtons{Button{tr("Close")}};
    for (const Button& buttonSpec :
         buttons.empty() ? std::span<const Button>(defaultButtons) : std::span(buttons)) {
        auto* button = new QPushButton(buttonSpec.text);
        connect(button, &QPushButton::clicked, this, [this, topic, callback = buttonSpec.callback] {
            removeMessage(topic);
            if (callback)
                callback();
        });
        rowLayout->addWidget(button);
    }
    layout()->addWidget(row);
    m_rows[topic] = row;
    show();
}

void NotificationBar::reportError(const Diagnostic& error)
{
    showMessage("error", error.location.file.isEmpty() ? error.formatText() : error.toString());
}

void NotificationBar::removeMessage(const QString& topic)
{
    if (const auto row = m_rows.extract(topic)) {
        row.mapped()->hide();
        row.mapped()->deleteLater();
    }
    setVisible(!m_rows.empty());
}

QString NotificationBar::getText() const
{
    QStringList lines;
    for (const auto& entry : m_rows)
        lines.append(entry.second->accessibleName());
    return lines.join('\n');
}

} // namespace lampwork
