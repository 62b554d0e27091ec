#include "core/glsl/StageAnalysis.h"
#include "tests/core/glsl/Glslang.h"
#include "tests/core/glsl/ProgramHelpers.h"
#include "tests/support/ShaderGenerator.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

/// The parser and the analysis on incomplete code.
class RecoveryTest : public QObject {
    Q_OBJECT

    /// Returns the invariant that `node` violates, or null.
    static const char* findViolation(const glsl::Node& node, size_t tokenCount)
    {
        const auto [begin, end] = node.range();
        if (begin > end || end > tokenCount)
            return "its range is invalid";
        if (begin < end && !node.range().contains(node.token()))
            return "its token is outside its range";
        if (!node.type)
            return "it has no type";
        if (!node.parent() && (node.kind != glsl::NodeKind::Root || begin != 0 || end != tokenCount))
            return "it has no parent";
        size_t position = begin;
        for (const glsl::Node* child = node.firstChild(); child; child = child->nextSibling()) {
            if (child->parent() != &node || child->range().begin < position || child->range().end > end)
                return "the ranges of its children do not nest in order";
            position = child->range().end;
        }
        return nullptr;
    }

    /// The symbols of the top-level declarations that end by `tokenCount`, locals included.
    static size_t countCompleteSymbols(const glsl::TranslationUnit& unit, size_t tokenCount)
    {
        size_t end = 0;
        for (const glsl::Node& declaration : unit.tree.root().children())
            if (declaration.range().end <= tokenCount)
                end = declaration.range().end;
        const auto isLater = [&](const glsl::Symbol& symbol) {
            return (symbol.scope.empty() || symbol.kind != glsl::SymbolKind::Function ? symbol.declaration->token()
                                                                                      : symbol.scope.begin) >= end;
        };
        return size_t(std::ranges::find_if(unit.symbols, isLater) - unit.symbols.begin());
    }

    /// `edited` has the tokens of `original` up to `editIndex`.
    static void checkEditedUnit(const glsl::TranslationUnit& edited, const glsl::TranslationUnit& original,
                                size_t editIndex, const QByteArray& label)
    {
        const auto fail = [&](const QString& message) {
            failTest(QString("%1, edit at token %2: %3").arg(label).arg(editIndex).arg(message));
        };
        for (const glsl::Node& node : edited.tree.nodes)
            if (const char* violation = findViolation(node, edited.tokens.code.size()))
                fail(QString("node of kind %1 at token %2: %3")
                         .arg(int(node.kind))
                         .arg(node.token())
                         .arg(violation));
        for (size_t i = 0, count = countCompleteSymbols(original, editIndex); i < count; ++i) {
            const glsl::Symbol& expected = original.symbols[i];
            const glsl::Symbol* actual = i < edited.symbols.size() ? &edited.symbols[i] : nullptr;
            if (!actual || actual->name != expected.name || actual->type->base != expected.type->base ||
                actual->type->rows != expected.type->rows || actual->type->arraySize != expected.type->arraySize)
                fail("the declaration of " + glsl::toString(expected.name) + " is lost");
        }
    }

    /// Each edit costs a whole analysis, so by default the edit positions are divided among the shaders.
    template <class Check>
    static void checkEditPositions(const Check& check)
    {
        const std::vector<GeneratedShader> shaders = generateShaders(1);
        const size_t stride = getSeedCount(1) > 1 ? 1 : 16;
        for (size_t index = 0; index < shaders.size(); ++index) {
            const glsl::SharedUnit original = analyzeText(shaders[index].fragment);
            for (size_t position = index % stride; position < original->tokens.code.size(); position += stride)
                check(*original, position, shaders[index].label);
        }
    }

private slots:
    void analyzesEveryTokenPrefix()
    {
        const auto checkPrefix = [](const glsl::TranslationUnit& original, size_t tokenCount,
                                    const QByteArray& label) {
            glsl::StageTokens tokens = original.tokens;
            tokens.code.resize(tokenCount);
            checkEditedUnit(*glsl::analyzeTokens(std::move(tokens)), original, tokenCount, label);
        };
        checkEditPositions(checkPrefix);
        const GeneratedShader shader = generateShader(Dialect::Core450, 1);
        const glsl::SharedUnit original = analyzeText(shader.fragment);
        for (size_t count = 0; count < original->tokens.code.size(); ++count)
            checkPrefix(*original, count, shader.label);
    }

    void recoversFromTokenDeletions()
    {
        checkEditPositions([](const glsl::TranslationUnit& original, size_t position, const QByteArray& label) {
            glsl::StageTokens tokens = original.tokens;
            tokens.code.erase(tokens.code.begin() + qsizetype(position));
            checkEditedUnit(*glsl::analyzeTokens(std::move(tokens)), original, position, label);
        });
    }

    /// This runs the preprocessor, the transforms and reflection too.
    void preparesEveryBytePrefix()
    {
        for (const Dialect dialect : {Dialect::Unversioned, Dialect::Core450}) {
            const GeneratedShader shader = generateShader(dialect, 1);
            size_t previousUniformCount = 0;
            for (qsizetype size = 1; size <= std::min<qsizetype>(shader.fragment.size(), 1000 * getSeedCount(1));
                 ++size) {
                const QByteArray prefix = shader.fragment.first(size);
                const glsl::Program program = prepareFragmentText(prefix, {}, {.version = 460});
                QVERIFY2(program.stages[Stage::Fragment] || hasErrors(program.diagnostics), prefix.right(100));
                if (program.stages[Stage::Fragment])
                    QVERIFY2(program.uniforms.size() >= previousUniformCount, prefix.right(100));
                if (prefix.endsWith(";\n"))
                    previousUniformCount = program.uniforms.size();
            }
            QVERIFY(previousUniformCount > 2);
        }
    }

    void recoversAfterIncompleteLine_data()
    {
        QTest::addColumn<QByteArray>("globalLine");
        QTest::addColumn<QByteArray>("localLine");
        for (const char* line :
             {"in vec2", "uniform vec3 color", "uniform vec3 color =", "uniform float a, ", "uniform float a[",
              "const vec2 a = vec2(1.0,", "layout(", "layout(location = ", "Light", "float f(", "float f(float x,",
              "float f(float x) {", "float f() { if (true) {", "struct", "struct S", "}", ")", "uni"})
            QTest::addRow("global %s", line) << QByteArray(line) << QByteArray();
        for (const char* line : {"vec3",
                                 "vec3 a",
                                 "vec3 a =",
                                 "light.",
                                 "light.color.",
                                 "light.color = ",
                                 "light.color +",
                                 "max(1.0,",
                                 "max(",
                                 "light.color[",
                                 "if",
                                 "if (",
                                 "if (true &&",
                                 "for (",
                                 "for (int i = 0; i <",
                                 "for (int i = 0; i < 3; i",
                                 "while (",
                                 "switch (",
                                 "return",
                                 "true ?",
                                 "true ? 1 :",
                                 "Light",
                                 "Light other = Light(",
                                 "else",
                                 "lig",
                                 ")"})
            QTest::addRow("local %s", line) << QByteArray() << QByteArray(line);
    }

    void recoversAfterIncompleteLine()
    {
        QFETCH(QByteArray, globalLine);
        QFETCH(QByteArray, localLine);
        const glsl::SharedUnit unit =
            analyzeText("#version 400\nstruct Light { vec3 color; };\nLight light;\n" + globalLine +
                        "\nvec2 getOffset() { return vec2(0); }\nuniform mat3 later;\nvoid main() {\n" + localLine +
                        "\nvec4 last = vec4(later[0].xy, getOffset());\n}\n");
        QVERIFY(!unit->tree.errors.empty());
        QVERIFY(unit->findFunction("getOffset"));
        QVERIFY(unit->findFunction("main"));
        const glsl::Symbol* later = unit->findGlobalVariable("later");
        QVERIFY(later && later->storage == glsl::Storage::Uniform && later->type->name() == "mat3");
        const auto last = std::ranges::find(unit->symbols, "last", &glsl::Symbol::name);
        QVERIFY(last != unit->symbols.end() && !last->isGlobal && last->type->name() == "vec4");
    }
};

LAMPWORK_SUITE(RecoveryTest)

} // namespace lampwork::test

#include "RecoveryTest.moc"
