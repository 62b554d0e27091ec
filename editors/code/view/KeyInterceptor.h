#pragma once

#include <QKeyEvent>
#include <QWidget>

#include <functional>

namespace lampwork {

/// Passes the key events that match `predicate` to `handler` instead of the widget or the window's shortcuts.
/// If a widget has several interceptors, the most recently installed one runs first.
class KeyInterceptor : public QObject {
public:
    using Predicate = std::function<bool(const QKeyEvent&)>;
    using Handler = std::function<void(const QKeyEvent&)>;

    /// `widget` owns the interceptor.
    KeyInterceptor(QWidget& widget, Predicate predicate, Handler handler)
        : QObject(&widget), m_predicate(std::move(predicate)), m_handler(std::move(handler))
    {
        widget.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const bool isKeyPress = event->type() == QEvent::KeyPress;
        if ((!isKeyPress && event->type() != QEvent::ShortcutOverride) ||
            !m_predicate(*static_cast<QKeyEvent*>(event)))
            return false;
        event->accept();
        if (isKeyPress)
            m_handler(*static_cast<QKeyEvent*>(event));
        return true;
    }

private:
    Predicate m_predicate;
    Handler m_handler;
};

inline bool isEnterKey(const QKeyEvent& keyEvent)
{
    return keyEvent.key() == Qt::Key_Return || keyEvent.key() == Qt::Key_Enter;
}

} // namespace lampwork
