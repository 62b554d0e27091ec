#include "tests/support/TestWindow.h"

#include "app/features/Features.h"
#include "app/viewport/Viewport.h"
#include "app/window/DocumentFileController.h"
#include "app/window/Theme.h"
#include "core/document/autosave/ExperimentStore.h"
#include "editors/code/CodeArea.h"
#include "tests/support/Failure.h"
#include "tests/support/Input.h"

#include <QDockWidget>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>

#ifdef __SANITIZE_ADDRESS__
/// Keeps the driver loaded. Otherwise LeakSanitizer reports the memory that the driver's globals refer to.
extern "C" int dlclose(void* /*library*/)
{
    return 0;
}
#endif

namespace lampwork::test {

QByteArray createSolidColorShader(const QByteArray& color)
{
    return "#version 400 core\nout vec4 color;\nvoid main()\n{\n    color = vec4(" + color + ", 1.0);\n}\n";
}

TestWindow::TestWindow(const QStringList& inputs, QSize viewportSize, Settings settings)
{
    if (settings == Settings::Default) {
        QSettings().clear();
        QDir(ExperimentStore::getDefaultDirectory()).removeRecursively();
    }
    applyTheme(Theme::Dark);
    m_mainWindow = std::make_unique<MainWindow>(createJob(inputs).project, m_scheduler);
    addFeatures(*m_mainWindow);
    QSignalSpy isReady(m_mainWindow.get(), &MainWindow::ready);
    m_mainWindow->restoreLayoutAndShow(viewportSize.isValid() ? std::optional(viewportSize) : std::nullopt);
    if (!isReady.wait(30'000) ||
        !QTest::qWaitFor([this] { return m_mainWindow->viewport().isPresenterReady(); }, 30'000))
        failTest("The window did not become ready");
    m_mainWindow->activateWindow();
    if (!QTest::qWaitFor([this] { return m_mainWindow->isActiveWindow(); }, 30'000))
        failTest("The window did not become active");
}

TestWindow::~TestWindow() = default;

QImage TestWindow::waitForFinalFrame()
{
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return m_mainWindow->preview().isFinalFrame(); }, 60'000))
        failTest("No finished frame came");
    QCoreApplication::processEvents();
    return m_mainWindow->viewport().grabDisplayedImage();
}

void TestWindow::waitForFileTasks()
{
    const DocumentFileController& controller = m_mainWindow->fileController();
    if (!QTest::qWaitFor([&] { return !controller.isOpening() && !controller.isWriting(); }, 60'000))
        failTest("An open or write did not finish");
}

bool TestWindow::openFiles(const QStringList& inputs)
{
    const QSignalSpy replacements(&m_mainWindow->document(), &Document::projectReplaced);
    m_mainWindow->fileController().openFiles(inputs);
    waitForFileTasks();
    return !replacements.isEmpty();
}

bool TestWindow::saveDocument(const QString& path)
{
    bool isSaved = false;
    const auto storeResult = [&](bool result) { isSaved = result; };
    if (path.isEmpty())
        m_mainWindow->fileController().save(storeResult);
    else
        m_mainWindow->fileController().saveAs(path, storeResult);
    waitForFileTasks();
    return isSaved;
}

void TestWindow::typeText(const QString& text)
{
    typeKeys(text);
}

void TestWindow::pressKeys(const QKeySequence& keys)
{
    QTest::keySequence(m_mainWindow->windowHandle(), keys);
}

void TestWindow::selectText(Stage stage, const QByteArray& text)
{
    const ShaderSource& source =
        m_mainWindow->document().getSource(getSourceId(m_mainWindow->document().getSelectedDraw(), stage));
    const qsizetype offset = source.text.indexOf(text);
    if (offset < 0)
        failTest(QString("The stage does not hold \"%1\"").arg(QString(text)));
    const QString prefix = source.text.first(offset);
    m_mainWindow->codeArea().goToLocation(
        {source.getName(), int(prefix.count('\n')) + 1, int(prefix.size() - prefix.lastIndexOf('\n'))});
    for (qsizetype i = QString(text).size(); i > 0; --i)
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right, Qt::ShiftModifier);
}

QByteArray TestWindow::getStageText(Stage stage)
{
    const auto& config = m_mainWindow->document().getSelectedDraw().stages[stage];
    return config ? m_mainWindow->document().getSource(config->sourceId).text : QByteArray();
}

QString TestWindow::formatDiagnostics()
{
    return test::formatDiagnostics(m_mainWindow->preview().frameResult().diagnostics);
}

void TestWindow::triggerAction(const QString& actionText)
{
    triggerChildAction(*m_mainWindow, actionText);
}

QWidget* TestWindow::showDock(const QString& name)
{
    auto* dock = m_mainWindow->findChild<QDockWidget*>(name);
    if (!dock)
        failTest(QString("There is no dock \"%1\"").arg(name));
    return m_mainWindow->showDock(*dock);
}

void TestWindow::clickButton(const QString& buttonText)
{
    const auto buttons = m_mainWindow->findChildren<QPushButton*>();
    const auto found = std::ranges::find_if(buttons, [&](const QPushButton* candidate) {
        return candidate->isVisible() && candidate->text() == buttonText;
    });
    if (found == buttons.end())
        failTest(QString("There is no button \"%1\"").arg(buttonText));
    (*found)->click();
}

void TestWindow::answerNextMessageBox(QMessageBox::StandardButton button, QString* messageText)
{
    auto* pollTimer = new QTimer(m_mainWindow.get());
    QObject::connect(pollTimer, &QTimer::timeout, pollTimer, [=] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            pollTimer->stop();
            if (messageText)
                *messageText = box->text();
            box->button(button)->click();
        }
    });
    pollTimer->start(10);
}

} // namespace lampwork::test
