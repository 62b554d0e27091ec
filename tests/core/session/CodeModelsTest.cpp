#include "core/session/code/StageSwitching.h"
#include "core/session/code/UndoEditTracker.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class CodeModelsTest : public QObject {
    Q_OBJECT

private slots:
    void switchesDependentTessellationStagesInOneUndoStep()
    {
        Document document(createJob({"lesson:gouraud"}).project);
        const auto getTemplate = [](Stage stage) { return "// " + getStageKey(stage).toUtf8(); };
        applyStageEnabled(document, Stage::TessControl, true, getTemplate);
        QCOMPARE(document.undoStack().count(), 1);
        QVERIFY(document.getSelectedDraw().isStageEnabled(Stage::TessEvaluation));
        QCOMPARE(document.getSource(findTabSource(document, Stage::TessEvaluation).value()).text,
                 "// tessEvaluation");
        applyStageEnabled(document, Stage::TessEvaluation, false, getTemplate);
        QVERIFY(!document.getSelectedDraw().isStageEnabled(Stage::TessControl));
        applyStageEnabled(document, Stage::Fragment, false, getTemplate);
        QVERIFY(document.getSelectedDraw().isStageEnabled(Stage::Fragment));
    }

    void addsDisabledStageOnFirstEditOfTemplate()
    {
        Document document(createJob({"lesson:gouraud"}).project);
        editStageTemplate(document, Stage::Geometry, "template", {0, {}, "my "});
        QCOMPARE(document.getSource(findTabSource(document, Stage::Geometry).value()).text, "my template");
        QVERIFY(!document.getSelectedDraw().isStageEnabled(Stage::Geometry));
        document.undoStack().undo();
        QVERIFY(!findTabSource(document, Stage::Geometry));
    }

    void findsTabAndDrawOfSource()
    {
        Document document(createJob({"lesson:shadow-map"}).project);
        document.selectDraw(0);
        const QString depthSourceName = getTabSourceName(document, Stage::Fragment);
        document.selectDraw(2);
        QVERIFY(findTabForSource(document, depthSourceName, Stage::Vertex) == TabId(depthSourceName));
        selectDrawUsingSource(document, depthSourceName);
        QCOMPARE(document.drawIndex(), 0);
        QVERIFY(findTabForSource(document, depthSourceName, Stage::Vertex) == TabId(Stage::Fragment));
    }

    void reportsOffsetOfUndoAndRedoButNotOfTyping()
    {
        Document document(createJob({"lesson:gouraud"}).project);
        UndoEditTracker tracker(document, nullptr);
        QList<long> offsets;
        connect(&tracker, &UndoEditTracker::editUndoneOrRedone, [&](SourceId, long offset) { offsets << offset; });
        document.editSource(getSourceId(document.getSelectedDraw(), Stage::Fragment), {5, {}, "abc"});
        document.undoStack().undo();
        document.undoStack().redo();
        QCOMPARE(offsets, QList<long>({5, 8}));
    }
};

LAMPWORK_SUITE(CodeModelsTest)

} // namespace lampwork::test

#include "CodeModelsTest.moc"
