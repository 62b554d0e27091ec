#include "core/document/io/Course.h"
#include "core/document/model/FocusedLines.h"
#include "core/document/model/TaskRegions.h"
#include "core/engine/bindings/ResolvedUniform.h"
#include "tests/lessons/LessonRendering.h"
#include "tests/support/System.h"

#include <QProcess>
#include <QRegularExpression>

namespace lampwork::test {

/// Invariants of every built-in lesson.
class CourseFilesTest : public QObject {
    Q_OBJECT

    static void addLessonRows()
    {
        QTest::addColumn<QString>("lesson");
        for (const Chapter& chapter : getBuiltInCourse()) {
            for (const Lesson& lesson : chapter.lessons)
                QTest::newRow(qPrintable(lesson.id)) << lesson.id;
        }
    }

    /// The sources of the stage `key`, concatenated over all draw calls.
    static QByteArray getStageText(const Project& project, const QString& key)
    {
        QByteArray text;
        for (const DrawConfig& draw : project.preset.draws) {
            for (const Stage stage : allStages) {
                if (const auto& stageConfig = draw.stages[stage]; stageConfig && getStageKey(stage) == key)
                    text += project.sources.at(stageConfig->sourceId).text;
            }
        }
        return text;
    }

    Engine m_engine;

private slots:
    void shadersAreValidUsedAndWithinLineLimit()
    {
        QSet<QString> usedPaths;
        for (const Chapter& chapter : getBuiltInCourse()) {
            for (const Lesson& lesson : chapter.lessons) {
                for (const auto& [id, source] : createLessonJob(lesson.id).project.sources)
                    if (source.path.startsWith(":/shaders/"))
                        usedPaths.insert(source.path);
            }
        }
        const TestDirectory scratch;
        QStringList copyPaths;
        for (const QFileInfo& file : QDir(":/shaders").entryInfoList()) {
            QVERIFY2(usedPaths.contains(file.filePath()), qPrintable(file.fileName()));
            const QByteArray text = FileReader().read(file.filePath(), 1 << 20).value();
            QVERIFY(
                text.startsWith(file.baseName() == "particles" ? "#version 430 core\n" : "#version 400 core\n"));
            for (const QByteArray& line : text.split('\n'))
                QVERIFY2(line.size() < 76, line);
            copyPaths += scratch.writeFile(file.fileName(), text);
        }
        QCOMPARE(copyPaths.size(), usedPaths.size());

        requireLinux("Debian's glslangValidator");
        QProcess validator;
        validator.start("glslangValidator", copyPaths);
        QVERIFY2(validator.waitForFinished(), "glslangValidator is needed");
        const QByteArray log = validator.readAll();
        QVERIFY2(validator.exitCode() == 0 && !log.contains("WARNING"), log);
    }

    void rendersImageWithDocumentedUniforms_data() { addLessonRows(); }
    void rendersImageWithDocumentedUniforms()
    {
        QFETCH(QString, lesson);
        const FrameResult frameResult = renderChecked(m_engine, createLessonJob(lesson));
        QVERIFY(countCoveredPixels(frameResult.image) > 2000);
        for (const PlannedDraw& draw : frameResult.draws) {
            for (const glsl::Uniform& uniform : draw.latestBuild->program.uniforms) {
                const QByteArray name = uniform.name.toUtf8();
                QVERIFY2(!uniform.annotations.tooltip.isEmpty(), name);
                QVERIFY2(uniform.type.isOpaque() ||
                             uniform.hasInitializer != (findBinding(uniform, draw.overrides) != nullptr),
                         name);
            }
            for (const auto& [name, use] : draw.samplers)
                QVERIFY2(use.source != TextureSource::Placeholder, qPrintable(name));
        }
    }

    void focusResolves_data() { addLessonRows(); }
    void focusResolves()
    {
        QFETCH(QString, lesson);
        const Project project = createLessonJob(lesson).project;
        const TeachingConfig& teaching = project.preset.teaching;
        if (!teaching.tasks.empty()) {
            const auto hasFirstTask = [&](const auto& entry) {
                return parseTaskRegions(entry.second.text, {}).findRegion(teaching.tasks[0].name, 0) != nullptr;
            };
            QVERIFY(!teaching.focus && std::ranges::any_of(project.sources, hasFirstTask));
            return;
        }
        const std::optional<FocusedLines> focused = findFocusedLines(project);
        QVERIFY(focused && focused->isExact && focused->lines);
        QVERIFY(focused->lines->lastLine - focused->lines->firstLine < 14);
        if (!teaching.focus->drawName.isEmpty())
            QCOMPARE(project.preset.draws[focused->drawIndex].name, teaching.focus->drawName);
    }

    void linksResolve_data() { addLessonRows(); }
    void linksResolve()
    {
        QFETCH(QString, lesson);
        const RenderJob job = createLessonJob(lesson);
        const QString& notes = job.project.preset.notes;
        const bool isExercise = !job.project.preset.teaching.tasks.empty();
        QVERIFY(isExercise || notes.contains("### Try"));

        static const QRegularExpression linkPattern(R"(\]\((\w+):([^)]*)\))");
        for (const QRegularExpressionMatch& link : linkPattern.globalMatch(notes)) {
            const QString kind = link.captured(1), target = link.captured(2);
            const QByteArray linkText = link.captured().toUtf8();
            QVERIFY2(!target.contains(' '), linkText); // Markdown would display it as text.
            if (kind == "line") {
                QVERIFY2(
                    getStageText(job.project, target.section(':', 0, 0)).contains(target.section(':', 1).toUtf8()),
                    linkText);
            } else if (kind == "set") {
                const auto declaresUniform = [&](const PlannedDraw& draw) {
                    return std::ranges::count(draw.latestBuild->program.uniforms, target.section('=', 0, 0),
                                              &glsl::Uniform::name) > 0;
                };
                QVERIFY2(std::ranges::any_of(m_engine.planFrame(job).draws, declaresUniform), linkText);
            } else {
                QVERIFY2((kind == "lesson" || kind == "compare") && findLessonPath(target), linkText);
            }
        }
    }
};

LAMPWORK_SUITE(CourseFilesTest)

} // namespace lampwork::test

#include "CourseFilesTest.moc"
