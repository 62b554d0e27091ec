#include "app/window/NotificationBar.h"
#include "core/engine/FrameExport.h"
#include "editors/export/FrameExportDialog.h"
#include "tests/app/export/DecodedVideo.h"
#include "tests/support/ScopedEnvironment.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "tests/support/TestWindow.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressDialog>
#include <QPushButton>

namespace lampwork::test {
namespace {

constexpr auto timeShader =
    "#version 330 core\nuniform float time;\nout vec4 color;\nvoid main() { color = vec4(time, 1.0, 0.0, 1.0); }";

/// Fills in the dialogs of one export, as a user does.
struct ExportScript {
    /// The label of each field, and the number to type or the start of the item to select.
    std::vector<std::pair<QString, QString>> fields;
    QString path;
    QString buttonText = "&Export…"; ///< If it is disabled, the dialog is rejected.
    bool cancelsProgress = false;

    /// Returns the text of the labels in the settings dialog.
    QString runAction(TestWindow& window, const QString& actionText) const
    {
        QString labelText;
        QTimer pollTimer;
        pollTimer.callOnTimeout([&] {
            QWidget* modalWidget = QApplication::activeModalWidget();
            if (auto* settings = qobject_cast<FrameExportDialog*>(modalWidget)) {
                labelText = fillSettings(*settings);
            } else if (auto* files = qobject_cast<QFileDialog*>(modalWidget)) {
                files->findChild<QLineEdit*>("fileNameEdit")->setText(path);
                static_cast<QDialog*>(files)->accept();
            } else if (auto* progress = qobject_cast<QProgressDialog*>(modalWidget);
                       progress && cancelsProgress && progress->value() > 0) {
                progress->findChild<QPushButton*>()->click();
            }
        });
        pollTimer.start(10);
        window.triggerAction(actionText);
        return labelText;
    }

    QString fillSettings(QDialog& dialog) const
    {
        const QList<QLabel*> labels = dialog.findChildren<QLabel*>();
        for (const auto& [labelPrefix, value] : fields) {
            for (const QLabel* label : labels) {
                if (!label->buddy() || !label->text().remove('&').startsWith(labelPrefix))
                    continue;
                if (auto* comboBox = qobject_cast<QComboBox*>(label->buddy())) {
                    comboBox->setCurrentIndex(comboBox->findText(value, Qt::MatchStartsWith));
                    emit comboBox->activated(comboBox->currentIndex());
                } else {
                    QTest::keyClick(label->buddy(), Qt::Key_A, Qt::ControlModifier);
                    QTest::keyClicks(label->buddy(), value);
                }
            }
        }
        QString labelText;
        for (const QLabel* label : labels)
            labelText += label->text() + '\n';
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->text() == buttonText)
                button->click();
        if (dialog.isVisible())
            dialog.reject();
        return labelText;
    }
};

class ExportWindowTest : public QObject {
    Q_OBJECT

private slots:
    void exportsTimeRange()
    {
        requireLinux("Debian's ffmpeg");
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", timeShader)});
        QTRY_VERIFY(window->preview().frameResult().isAnimated);
        const ExportScript script{{{"Format", "Animated GIF"},
                                   {"Width", "31"},
                                   {"Height", "17"},
                                   {"Frames per", "5"},
                                   {"Content", "Time range"},
                                   {"Start", "0.2"},
                                   {"End", "1"}},
                                  directory.getPath("take 1.5")};
        QVERIFY_CONTAINS(script.runAction(window, "Export Animation"), "Frames: 4. Duration: 0.80 s.");
        const DecodedVideo video = decodeVideo(directory.getPath("take 1.5.gif"));
        QCOMPARE(video.frames.size(), 4U);
        for (const auto& [index, frame] : std::views::enumerate(video.frames)) {
            QCOMPARE(frame.size(), QSize(31, 17));
            QCOMPARE(frame.pixelColor(5, 5), QColor(int(51 * (index + 1)), 255, 0));
        }
    }

    void wholeClipAndTurntableLoop()
    {
        const TestDirectory directory;
        TestWindow window({"lesson:skinning"}, {96, 72});
        window->preview().setPlaying(false);
        window->preview().seek(0);
        window.waitForFinalFrame();
        const auto& draw = window->preview().frameResult().draws.at(0);
        const double clipSeconds =
            findActiveClip(draw.mesh->mesh().skeleton, window->document().preset().getModel(0).pose)
                ->durationSeconds;
        // A frame rate that does not divide the clip.
        const int frameCount = qRound(clipSeconds * 2.3);
        ExportScript{{{"Format", "PNG"}, {"Frames per", "2.3"}}, directory.getPath("clip")}.runAction(
            window, "Export Animation");
        ExportScript{{{"Format", "PNG"},
                      {"Frames per", "2.3"},
                      {"Content", "Turntable"},
                      {"Seconds per", QString::number(frameCount / 2.3, 'f', 2)}},
                     directory.getPath("turntable")}
            .runAction(window, "Export Animation");
        QCOMPARE(QDir(directory.getPath()).entryList(QDir::Files).size(), 2 * frameCount);

        RenderJob job{.project = window->document().project(), .size = window->preview().size()};
        job.project.view.timeSeconds = clipSeconds * (frameCount - 1) / frameCount;
        const QString lastSuffix = QString("-%1.png").arg(frameCount - 1, 5, 10, QChar('0'));
        const QImage lastPose = getEngine().renderFrame(job).image;
        QCOMPARE_LT(computeMeanDifference(QImage(directory.getPath("clip" + lastSuffix)), lastPose), 0.01);
        QCOMPARE_GT(computeMeanDifference(QImage(directory.getPath("turntable" + lastSuffix)), lastPose), 0.5);
        const FrameResult expectedTurntable =
            exportFrames(getEngine(), {.project = window->document().project(), .size = job.size},
                         {directory.getPath("expected.png"), frameCount, 2.3, true, clipSeconds}, {});
        QCOMPARE(
            computeMeanDifference(QImage(directory.getPath("turntable" + lastSuffix)), expectedTurntable.image),
            0.0);
    }

    void cancelButtonLeavesNoFile()
    {
        requireLinux("Debian's ffmpeg");
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", timeShader)});
        QTRY_VERIFY(window->preview().frameResult().isAnimated);
        ExportScript{.fields = {{"Format", "MP4"}, {"End", "300"}},
                     .path = directory.getPath("a.mp4"),
                     .cancelsProgress = true}
            .runAction(window, "Export Animation");
        QCOMPARE(QDir(directory.getPath()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 {"a.frag"});
        QCOMPARE(window->notificationBar().getText(), "");
        QVERIFY(window->preview().isPlaying());
    }

    void dialogExplainsWhyItCannotExport()
    {
        const TestDirectory directory;
        TestWindow window({"lesson:decal"});
        const QString path = directory.getPath("a.mp4");
        const ExportScript reversedRange{{{"Format", "PNG"}, {"Content", "Time range"}, {"Start", "9"}}, path};
        QVERIFY_CONTAINS(reversedRange.runAction(window, "Export Animation"), "The end must be after the start.");
        const ScopedEnvironment environment({{"PATH", directory.getPath().toUtf8()}});
        const ExportScript missingFfmpeg{{{"Format", "MP4"}}, path};
        QVERIFY_CONTAINS(missingFfmpeg.runAction(window, "Export Animation"), "require ffmpeg");
        QCOMPARE(window->notificationBar().getText(), "");
        QVERIFY(!QFile::exists(path));
    }

    void typedSuffixSelectsImageFormat()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", createSolidColorShader("7.0, -1.0, 0.5"))});
        ExportScript{{{"Format", "PNG"}, {"Size", "512"}}, directory.getPath("a.exr")}.runAction(window,
                                                                                                 "Export Image");
        const std::vector<glm::vec4> pixels = decodeExr(directory.getPath("a.exr"));
        QCOMPARE(pixels.size(), 512U * 512U);
        QVERIFY(pixels.back() == glm::vec4(7, -1, 0.5, 1));
    }

    void copiesImageToClipboard()
    {
        TestWindow window({"lesson:decal"});
        window.waitForFinalFrame();
        window.triggerAction("Copy Image");
        QCOMPARE(computeMaxDifference(QGuiApplication::clipboard()->image(), window->preview().frameResult().image),
                 0);

        ExportScript{.fields = {{"Width", "301"}, {"Height", "77"}}, .buttonText = "Cop&y to Clipboard"}.runAction(
            window, "Export Image");
        const RenderJob job{.project = window->document().project(), .size = {301, 77}};
        QCOMPARE(computeMaxDifference(QGuiApplication::clipboard()->image(), getEngine().renderFrame(job).image),
                 0);
    }

    void asksBeforeReplacingNumberedFrames()
    {
        const TestDirectory directory;
        TestWindow window({directory.writeFile("a.frag", createSolidColorShader("0.0, 1.0, 1.0"))});
        directory.writeFile("a-00001.png", "mine");
        const ExportScript script{{{"Format", "PNG"}, {"Content", "Time range"}, {"End", "0.1"}},
                                  directory.getPath("a.png")};
        window.answerNextMessageBox(QMessageBox::No);
        script.runAction(window, "Export Animation");
        QCOMPARE(directory.readFile("a-00001.png"), "mine");
        window.answerNextMessageBox(QMessageBox::Yes);
        script.runAction(window, "Export Animation");
        QCOMPARE(getCenterPixel(QImage(directory.getPath("a-00001.png"))), QColor(0, 255, 255));
    }
};

LAMPWORK_SUITE(ExportWindowTest)

} // namespace
} // namespace lampwork::test

#include "ExportWindowTest.moc"
