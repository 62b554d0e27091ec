#include "core/document/model/FocusedLines.h"
#include "core/document/model/TaskRegions.h"
#include "core/glsl/ide/SourceAnalysis.h"
#include "core/session/editing/ProjectRename.h"
#include "tests/core/session/editing/EditingUtils.h"

#include <random>

namespace lampwork::test {

/// Renaming a symbol of a lesson leaves its programs equivalent.
class LessonRenameTest : public QObject {
    Q_OBJECT

    /// The code of every stage and of its starter code, with each name replaced by the position of its declaration.
    static QStringList describeStructure(const Project& project)
    {
        const ProjectWorkspace workspace = createWorkspace(project);
        QStringList descriptions;
        for (const glsl::ide::WorkspaceStage& stage : workspace.programs | std::views::join) {
            std::vector<glsl::SourceText> texts = stage.texts;
            const QByteArray text = texts.back().text;
            for (const QByteArray& version : std::set{text, parseTaskRegions(text, {}).getStarterText()}) {
                texts.back().text = version;
                const glsl::ide::SourceAnalysis analysis({texts, stage.stage, workspace.readInclude}, -1,
                                                         glsl::ide::AnalysisExtent::AllBlocks);
                descriptions << describeUnit(analysis.unit());
            }
        }
        descriptions.sort();
        return descriptions;
    }

    static QString describeUnit(const glsl::TranslationUnit& unit)
    {
        std::vector<glsl::CodeToken> code = unit.tokens.code;
        std::deque<std::string> names;
        for (const glsl::Node& node : unit.tree.nodes)
            if (node.symbol && node.symbol->declaration && !node.text.empty() && node.text == node.symbol->name)
                code[node.token()].text =
                    names.emplace_back('_' + std::to_string(node.symbol->declaration->token()));
        return glsl::formatTokens(code);
    }

    static std::vector<glsl::ide::Occurrence> listDeclarations(const ProjectWorkspace& workspace)
    {
        std::map<std::pair<QString, int>, QByteArray> names;
        for (const glsl::ide::WorkspaceStage& stage : workspace.programs | std::views::join) {
            const glsl::ide::SourceAnalysis analysis({stage.texts, stage.stage, workspace.readInclude}, -1,
                                                     glsl::ide::AnalysisExtent::AllBlocks);
            const glsl::StageTokens& tokens = analysis.unit().tokens;
            const auto addName = [&](std::string_view name, const glsl::TokenOrigin& origin) {
                if (!name.empty() && !name.starts_with("gl_") &&
                    !glsl::isOneOf(name, {"main", "mainImage", "MAX_BONES"}))
                    names[{tokens.files[origin.file].name, origin.offset}] = glsl::toBytes(name);
            };
            for (const glsl::Symbol& symbol : analysis.unit().symbols)
                addName(symbol.name, tokens.code[symbol.declaration->token()].origin);
            for (const glsl::MacroDefinition& definition : analysis.record().macros)
                addName(definition.name, definition.macro.origin);
        }
        std::vector<glsl::ide::Occurrence> declarations;
        declarations.reserve(names.size());
        for (const auto& [position, name] : names)
            declarations.push_back({position.first, position.second, name});
        return declarations;
    }

private slots:
    void keepsProgramsAndImage_data()
    {
        QTest::addColumn<QString>("lessonId");
        m_lessons = openAllLessons();
        for (const QString& id : m_lessons | std::views::keys)
            QTest::newRow(qPrintable(id)) << id;
    }

    /// Renames every symbol, in a seeded order, each in the result of the previous rename.
    void keepsProgramsAndImage()
    {
        QFETCH(QString, lessonId);
        const Project& original = m_lessons.at(lessonId);
        Document document(original);
        std::vector<glsl::ide::Occurrence> declarations = listDeclarations(createWorkspace(original));
        std::ranges::shuffle(declarations, std::mt19937(21));
        for (const auto& [index, declaration] : std::views::enumerate(declarations)) {
            const ProjectWorkspace workspace = createWorkspace(document.project());
            if (workspace.readInclude(declaration.file)->mid(declaration.offset, declaration.name.size()) !=
                declaration.name)
                continue; // It was renamed together with another declaration.
            const auto entity = glsl::ide::findEntity(workspace, declaration);
            QVERIFY2(entity, declaration.name);
            const auto edit =
                computeProjectRename(document.project(), workspace, *entity, "zq" + QByteArray::number(index));
            if (!edit && edit.error().startsWith("without a vertex shader"))
                continue;
            QVERIFY2(edit, declaration.name + ": " + edit.error_or(QString()).toUtf8());
            QVERIFY(applyProjectEdit(document, {}, *edit));
            for (glsl::ide::Occurrence& other : declarations)
                if (edit->textEdits.contains(other.file))
                    other.offset = glsl::ide::mapOffset(other.offset, edit->textEdits.at(other.file));
        }
        QCOMPARE(describeStructure(document.project()), describeStructure(original));
        const FrameResult before = renderProject(original);
        const FrameResult after = renderProject(document.project());
        QVERIFY_RENDERED(after);
        QVERIFY2(after.diagnostics.size() == before.diagnostics.size(),
                 qPrintable(formatDiagnostics(after.diagnostics)));
        QCOMPARE(computeMaxDifference(after.image, before.image), 0);
        const auto findLines = [](const Project& project) {
            return findFocusedLines(project).value_or(FocusedLines()).lines;
        };
        QVERIFY(findLines(document.project()) == findLines(original));
        document.undoStack().setIndex(0);
        QVERIFY(!document.hasEdits());
    }

private:
    std::map<QString, Project> m_lessons;
};

LAMPWORK_SUITE(LessonRenameTest)

} // namespace lampwork::test

#include "LessonRenameTest.moc"
