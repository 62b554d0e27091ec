#pragma once

#include "core/base/Diagnostic.h"

#include <QWidget>

namespace lampwork {

/// Non-modal messages above the code editor. Each stays until it is dismissed.
class NotificationBar : public QWidget {
    Q_OBJECT

public:
    struct Button {
        QString text;
        std::function<void()> callback; ///< May be empty.
    };

    explicit NotificationBar(QWidget* parent = nullptr);

    /// Replaces the message with the same `topic`. Any button closes it; empty `buttons` yields a Close button.
    void showMessage(const QString& topic, const QString& text, const std::vector<Button>& buttons = {});
    /// Reports the failure of an operation that the user requested.
    void reportError(const Diagnostic& error);
    void removeMessage(const QString& topic);
    /// Returns the visible messages, one per line.
    QString getText() const;

private:
    std::map<QString, QWidget*> m_rows;
};

} // namespace lampwork
