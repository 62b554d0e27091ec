#include "core/glsl/ide/Completion.h"
#include "core/glsl/ide/LineEditing.h"
#include "core/glsl/ide/Literals.h"
#include "core/glsl/ide/NewUniform.h"
#include "core/glsl/ide/Outline.h"
#include "core/glsl/ide/SymbolInfo.h"
#include "core/glsl/ide/refactoring/Rename.h"
#include "tests/core/glsl/ide/CaretSample.h"

#include <QRandomGenerator>

namespace lampwork::test {

/// Editor queries on invalid code, which is the state of the source after most keystrokes.
class BrokenCodeTest : public QObject {
    Q_OBJECT

    static void checkQueries(const QByteArray& sample)
    {
        const CaretSample parsed(sample);
        const auto& [offset, analysis] = parsed;
        const QByteArray text = analysis.source().text();
        for (const glsl::ide::Completion& completion : glsl::ide::findCompletions(analysis, offset))
            QVERIFY2(!completion.text.isEmpty(), sample);
        if (const auto info = glsl::ide::findSymbolInfo(analysis, offset))
            QVERIFY2(!info->signatures.empty(), sample);
        if (const auto location = glsl::ide::findDefinition(analysis, offset))
            QVERIFY2(location->line >= 1 && location->line <= text.count('\n') + 1, sample);
        if (const auto call = glsl::ide::findEnclosingCall(analysis, offset))
            QVERIFY2(call->nameOffset < offset, sample);
        if (const auto number = glsl::ide::findNumberLiteral(analysis.source(), offset))
            QVERIFY2(text.sliced(number->offset).startsWith(number->text), sample);
        QVERIFY2(glsl::ide::computeIndentation(text, offset, "  ").trimmed().isEmpty(), sample);
        QByteArray edited = text;
        if (const auto extraction =
                glsl::ide::extractUniform(createEditedSource(text), offset, [](auto&) { return false; }))
            for (const TextEdit& edit : extraction->edits) {
                QVERIFY2(edited.mid(edit.offset, edit.removed.size()) == edit.removed, sample);
                edit.applyTo(edited);
            }
    }

    static void checkRefactoring(const QByteArray& text)
    {
        const glsl::ide::EditedSource source = createEditedSource(text);
        const glsl::ide::Workspace workspace{{{{source.texts, source.stage}}}, source.readInclude};
        for (const glsl::ide::OutlineItem& item : glsl::ide::computeOutline({source, 0})) {
            const auto entity =
                glsl::ide::findEntity(workspace, {source.texts[0].name, item.offset, item.name.toUtf8()});
            if (const auto edits =
                    entity ? glsl::ide::computeRename(workspace, *entity, "renamed") : glsl::ide::FileEdits())
                for (const TextEdit& edit : *edits | std::views::values | std::views::join)
                    QVERIFY2(text.mid(edit.offset, edit.removed.size()) == edit.removed, text);
        }
    }

private slots:
    void queriesAreValidForRandomTokens()
    {
        const QByteArrayList fragments =
            QByteArray(
                "{|}|(|)|[|]|;|,|.|=|-|:|\n|\n#|define |include |\"a\"|struct |uniform |const |layout|for|if|"
                "case |vec3 |vec3(1)|float |mat4 |S |a|b |xy|mix|0.5|2|/*|*/|//|é|void f() {|"
                "\n#if a\n|\n#else\n|\n#endif\n|\n#define a(b) |a(")
                .split('|');
        QRandomGenerator random(7);
        for (int iteration = 0; iteration < 5'000 && !QTest::currentTestFailed(); ++iteration) {
            QByteArrayList sample;
            for (int count = random.bounded(30); count > 0; --count)
                sample << fragments[random.bounded(fragments.size())];
            sample.insert(random.bounded(sample.size() + 1), "$");
            checkQueries(sample.join());
            checkRefactoring(removeCaret(sample.join()));
        }
    }

    void deepNestingPreservesOuterSymbols()
    {
        for (const QByteArray& brackets : {QByteArray("{}"), QByteArray("()")}) {
            const QByteArray nestedBrackets = QByteArray(50'000, brackets[0]) + QByteArray(50'000, brackets[1]);
            checkQueries("void f() { " + nestedBrackets + ".$ }");
            const CaretSample sample("int zzA; void f() { " + nestedBrackets + "; int zzB; zz$ }");
            QCOMPARE(glsl::ide::findCompletions(sample.analysis, sample.offset).size(), 2);
        }
    }
};

LAMPWORK_SUITE(BrokenCodeTest)

} // namespace lampwork::test

#include "BrokenCodeTest.moc"
