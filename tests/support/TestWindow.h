#pragma once

#include "app/window/MainWindow.h"
#include "tests/support/Rendering.h"

#include <QMessageBox>

namespace lampwork::test {

/// Returns a fragment shader that outputs `vec4(color, 1.0)`.
QByteArray createSolidColorShader(const QByteArray& color);

/// The main window with all features, shown and active.
class TestWindow {
public:
    enum class Settings {
        Default,
        Stored, ///< Those that an earlier window saved, as after a restart.
    };

    /// An invalid `viewportSize` leaves the size to the layout.
    explicit TestWindow(const QStringList& inputs, QSize viewportSize = {240, 180},
                        Settings settings = Settings::Default);
    ~TestWindow();

    MainWindow* operator->() { return m_mainWindow.get(); }
    MainWindow& operator*() { return *m_mainWindow; }

    /// Waits for the final frame, and returns the viewport's image.
    QImage waitForFinalFrame();
    /// Waits until no open or write is pending.
    void waitForFileTasks();
    /// Opens `inputs` and waits. Returns whether the project was replaced.
    bool openFiles(const QStringList& inputs);
    /// Saves to `path`, or in place if it is empty, and waits. Returns whether the document was saved.
    bool saveDocument(const QString& path = {});
    /// Sends key presses to the widget that has the focus; "\n" is Return.
    void typeText(const QString& text);
    void pressKeys(const QKeySequence& keys);
    /// Shows `stage` and selects the first occurrence of `text`.
    void selectText(Stage stage, const QByteArray& text);
    QByteArray getStageText(Stage stage);
    /// Formats the diagnostics of the latest frame, one per line.
    QString formatDiagnostics();
    /// Triggers the action whose text, without "&" and "…", is `actionText`.
    void triggerAction(const QString& actionText);
    /// Shows the dock with the object name `name`, and returns its widget.
    QWidget* showDock(const QString& name);
    /// Clicks the visible push button labeled `buttonText`.
    void clickButton(const QString& buttonText);
    /// Clicks `button` in the next message box, and stores the text of the box in `messageText`.
    void answerNextMessageBox(QMessageBox::StandardButton button, QString* messageText = nullptr);

private:
    EngineScheduler m_scheduler;
    std::unique_ptr<MainWindow> m_mainWindow;
};

} // namespace lampwork::test
