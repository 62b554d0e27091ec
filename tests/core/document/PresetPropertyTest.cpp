#include "core/document/io/ProjectSaver.h"
#include "core/document/model/Document.h"
#include "tests/core/document/ProjectTestUtils.h"
#include "tests/core/document/RandomProjectGenerator.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"

#include <QProcess>

using namespace lampwork;
using namespace lampwork::test;

class PresetPropertyTest : public QObject {
    Q_OBJECT

    using DocumentState = std::pair<Preset, QByteArrayList>;

    static DocumentState captureState(const Project& project)
    {
        DocumentState state{project.preset, {}};
        for (const auto& [id, source] : project.sources)
            state.second << source.text;
        return state;
    }

    static void applyRandomChange(Document& document, RandomProjectGenerator& random)
    {
        const auto id = SourceId(1 + random.generateInt(int(document.project().sources.size())));
        const QByteArray text = document.getSource(id).text;
        const qsizetype offset = random.generateBool() ? random.generateInt(int(text.size()) + 1) : text.size();
        const std::array<std::function<void()>, 7> changes{
            [&] { document.editSource(id, {offset, "", "k"}); },
            [&] { document.editSource(id, TextEdit::computeDiff(text, text.left(text.size() - 1))); },
            [&] {
                document.editSource(
                    id, {offset, text.mid(offset, random.generateInt(9)), random.generateText().toLatin1()});
            },
            [&] {
                document.changePreset(
                    {}, [&](Preset& preset) { preset.uniforms.overrides["u"] = {double(random.generateInt(3))}; });
            },
            [&] {
                document.changePreset({}, [&](Preset& preset) { preset.draws.resize(1 + random.generateInt(3)); });
            },
            [&] { document.beginGesture(); },
            [&] { document.endGesture(); }};
        changes[random.generateInt(int(changes.size()))]();
    }

private slots:
    void roundTripsRandomProjects()
    {
        for (quint32 seed = 0; seed < 100; ++seed) {
            const TestDirectory scratch;
            const Project project = RandomProjectGenerator(seed).generateProject(scratch);
            const Project saved = saveProject(project, scratch.getPath("p.lamp")).value();
            const QByteArray json = scratch.readFile("p.lamp");
            const Project reopened = openProject({saved.path});
            QVERIFY2(captureState(reopened) == captureState(project) && reopened.view == project.view, json);
            for (const auto& [id, source] : reopened.sources)
                QCOMPARE(source.getName(), saved.sources.at(id).getName());
            QVERIFY(!json.contains(scratch.getPath().toUtf8()));
            QVERIFY(saveProject(reopened, saved.path));
            QCOMPARE(scratch.readFile("p.lamp"), json);
        }
    }

    void opensCorruptPresetOrReportsLocation()
    {
        int rejectedCount = 0;
        for (quint32 seed = 0; seed < 20; ++seed) {
            const TestDirectory scratch;
            RandomProjectGenerator random(seed);
            const QString path =
                saveProject(random.generateProject(scratch), scratch.getPath("p.lamp")).value().path;
            const QByteArrayList lines = scratch.readFile("p.lamp").split('\n');
            for (int trial = 0; trial < 50; ++trial) {
                QByteArrayList corruptLines = lines;
                corruptLines.swapItemsAt(random.generateInt(int(lines.size())),
                                         random.generateInt(int(lines.size())));
                const Result<Project> project = openInputs({scratch.writeFile("p.lamp", corruptLines.join('\n'))});
                rejectedCount += !project;
                QVERIFY(project || (project.error().location.file == path && project.error().location.line > 0));
            }
        }
        QVERIFY(rejectedCount > 100);
    }

    void restoresEveryStateOnUndoAndRedo()
    {
        for (quint32 seed = 0; seed < 100; ++seed) {
            RandomProjectGenerator random(seed);
            Document document(openProject({"lesson:decal"}));
            QUndoStack& undoStack = document.undoStack();
            std::map<int, DocumentState> statesByIndex{{0, captureState(document.project())}};
            for (int step = 0; step < 80; ++step) {
                if (random.generateInt(6) == 0) {
                    undoStack.setIndex(random.generateInt(undoStack.count() + 1));
                    QVERIFY(captureState(document.project()) == statesByIndex.at(undoStack.index()));
                }
                applyRandomChange(document, random);
                if (undoStack.index() > 0)
                    statesByIndex[undoStack.index()] = captureState(document.project());
            }
            const DocumentState finalState = statesByIndex.at(undoStack.count());
            undoStack.setIndex(0);
            QVERIFY(!document.isModified());
            undoStack.setIndex(undoStack.count());
            QVERIFY(captureState(document.project()) == finalState);
        }
    }

    void validatesBuiltInAndSavedPresetsAgainstSchema()
    {
        requireLinux("Debian's jsonschema");
        const auto validatePresets = [](const QStringList& presets) {
            QStringList arguments;
            for (const QString& path : presets)
                arguments << "--instance" << path;
            return QProcess::execute("jsonschema",
                                     arguments << LAMPWORK_SOURCE_DIRECTORY "/resources/preset.schema.json");
        };
        const TestDirectory scratch;
        QStringList presets;
        for (const char* directory : {LAMPWORK_SOURCE_DIRECTORY "/presets", LAMPWORK_SOURCE_DIRECTORY "/exercises"})
            for (const QFileInfo& preset : QDir(directory).entryInfoList({"*.lamp"}))
                presets << preset.filePath();
        QVERIFY(!presets.isEmpty());
        for (quint32 seed = 0; seed < 30; ++seed) {
            Project project = RandomProjectGenerator(seed).generateProject(scratch);
            project.preset.unknownKeys.clear();
            for (DrawConfig& draw : project.preset.draws)
                draw.unknownKeys.clear();
            presets << saveProject(project, scratch.getPath(QString("%1.lamp").arg(seed))).value().path;
        }
        QCOMPARE(validatePresets(presets), 0);
        QCOMPARE(validatePresets({scratch.writeFile("bad.lamp", R"({"format": 1, "stages": {}, "uniform": {}})")}),
                 1);
    }
};

LAMPWORK_SUITE(PresetPropertyTest)
#include "PresetPropertyTest.moc"
