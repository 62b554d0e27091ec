#include "tests/core/session/SessionFixture.h"

#include "core/document/io/ProjectSaver.h"
#include "tests/support/Failure.h"

#include <QTest>

namespace lampwork::test {
namespace {

EngineScheduler& getSharedScheduler()
{
    // Owned by the application, so that the renderer process exits before Qt shuts down.
    struct SchedulerOwner : QObject {
        using QObject::QObject;
        EngineScheduler scheduler;
    };
    static auto* owner = new SchedulerOwner(QCoreApplication::instance());
    return owner->scheduler;
}

} // namespace

SessionFixture::SessionFixture(const QStringList& inputs, EngineScheduler* scheduler)
    : document(createJob(inputs).project), preview(document, scheduler ? *scheduler : getSharedScheduler())
{
    startPreview();
}

SessionFixture::SessionFixture(const QByteArray& declarations, const QByteArray& color)
    : document(createJob({temporaryDirectory.writeFile(
                             "test.frag", "#version 400 core\n" + declarations + "\nout vec4 color;\n" +
                                              "void main() { color = vec4(" + color + ", 1.0); }\n")})
                   .project),
      preview(document, getSharedScheduler())
{
    startPreview();
}

void SessionFixture::startPreview()
{
    preview.setPlaying(false);
    preview.setSize({96, 72});
}

QImage SessionFixture::waitForFinalFrame()
{
    if (!QTest::qWaitFor([this] { return preview.isFinalFrame(); }, 60'000))
        failTest("Timed out after 60 s waiting for the final frame");
    QCoreApplication::processEvents();
    return preview.frameResult().image.copy();
}

void SessionFixture::replaceSourceText(const QByteArray& oldText, const QByteArray& newText, Stage stage)
{
    const SourceId source = document.getSelectedDraw().stages[stage].value().sourceId;
    const qsizetype offset = document.getSource(source).text.indexOf(oldText);
    if (offset < 0)
        failTest(QString("The shader source does not contain \"%1\"").arg(QString(oldText)));
    document.editSource(source, {offset, oldText, newText});
    waitForFinalFrame();
}

void SessionFixture::saveAndReopen()
{
    const QString path = temporaryDirectory.getPath("saved.lamp");
    if (const auto saveResult = saveProject(document.project(), path); !saveResult)
        failTest(saveResult.error().toString());
    document.replaceProject(createJob({path}).project);
    waitForFinalFrame();
}

} // namespace lampwork::test
