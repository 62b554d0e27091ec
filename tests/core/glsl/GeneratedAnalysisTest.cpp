#include "core/glsl/semantic/ConstantEvaluator.h"
#include "core/glsl/transforms/Rewrite.h"
#include "tests/core/glsl/Glslang.h"
#include "tests/core/glsl/ProgramHelpers.h"
#include "tests/support/ShaderGenerator.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace lampwork::test {

class GeneratedAnalysisTest : public QObject {
    Q_OBJECT

    static glsl::Program prepareShader(const GeneratedShader& shader)
    {
        StageTexts stages{{Stage::Fragment, shader.fragment}};
        if (!shader.vertex.isEmpty())
            stages[Stage::Vertex] = shader.vertex;
        return prepareStageTexts(stages, {}, {.version = 460});
    }

    static QByteArray formatAssertions(const glsl::TranslationUnit& unit, const glsl::Node& root)
    {
        QByteArray text;
        for (const glsl::Node& node : root.subtree())
            if (node.isExpression() && node.kind != glsl::NodeKind::InitializerList)
                if (const QByteArray assertion = formatTypeAssertion(unit.format(node), *node.type);
                    !assertion.isEmpty())
                    text += assertion + ",\n";
        return text;
    }

    /// Returns the compiled text of `unit` with an assertion for each subexpression. A comma operator is not
    /// constant, so global declarations are asserted in a function after them, and local constants not at all.
    static QByteArray insertTypeAssertions(const glsl::TranslationUnit& unit)
    {
        using glsl::NodeKind;
        std::map<size_t, QByteArray> insertions;
        for (const glsl::Node& node : unit.tree.nodes) {
            const auto [begin, end] = node.range();
            if (node.kind == NodeKind::Declaration && node.parent()->kind == NodeKind::Root) {
                insertions[end] +=
                    "void assertTypes" + QByteArray::number(end) + "() {" + formatAssertions(unit, node) + "0; }\n";
            } else if (node.isExpression() && node.kind != NodeKind::InitializerList &&
                       !node.parent()->isExpression() && glsl::findAncestor(node, NodeKind::Block) &&
                       !glsl::requiresConstant(node)) {
                insertions[begin] += "(\n" + formatAssertions(unit, node);
                insertions[end] += ")\n";
            }
        }
        QByteArray text;
        for (const glsl::CodeToken& directive : unit.tokens.directives)
            text += glsl::toBytes(directive.text) + '\n';
        text += declareTypeAssertions(unit.tokens.version);
        for (size_t i = 0; i <= unit.tokens.code.size(); ++i)
            text += insertions[i] + glsl::toBytes(glsl::getTokenText(unit.tokens.code, i)) + ' ';
        return text;
    }

    static QString formatUniform(const QString& name, const QString& typeName, int arraySize)
    {
        return QString("%1 %2[%3]").arg(typeName, name).arg(arraySize);
    }

    /// Parses the output of `-q`.
    static QSet<QString> parseReflection(const QString& output)
    {
        // The values of GL_FLOAT, GL_FLOAT_VEC2 and so on.
        static const QHash<QString, QString> typeNames{
            {"1406", "float"},    {"8b50", "vec2"},  {"8b51", "vec3"},  {"8b52", "vec4"},   {"1404", "int"},
            {"8b53", "ivec2"},    {"8b54", "ivec3"}, {"8b55", "ivec4"}, {"1405", "uint"},   {"8dc6", "uvec2"},
            {"8dc7", "uvec3"},    {"8dc8", "uvec4"}, {"8b56", "bool"},  {"8b57", "bvec2"},  {"8b58", "bvec3"},
            {"8b59", "bvec4"},    {"8b5a", "mat2"},  {"8b5b", "mat3"},  {"8b65", "mat2x3"}, {"8b67", "mat3x2"},
            {"8b5e", "sampler2D"}};
        static const QRegularExpression pattern(R"(\n(\S+): offset -?\d+, type (\w+), size (\d+))");
        QSet<QString> uniforms;
        for (const QRegularExpressionMatch& match :
             pattern.globalMatch(output.section("Uniform block reflection", 0, 0)))
            uniforms << formatUniform(match.captured(1), typeNames.value(match.captured(2)),
                                      match.captured(3).toInt());
        return uniforms;
    }

    std::vector<GeneratedShader> m_shaders = generateShaders(2);

private slots:
    void generatorEmitsValidShaders()
    {
        std::vector<GlslangInput> inputs;
        for (const GeneratedShader& shader : m_shaders) {
            inputs.push_back({shader.label + " reference.frag", shader.referenceFragment});
            if (!shader.conformingFragment.isEmpty())
                inputs.push_back({shader.label + ".frag", shader.conformingFragment});
            if (!shader.vertex.isEmpty())
                inputs.push_back({shader.label + ".vert", shader.vertex});
        }
        runGlslang(inputs);
    }

    void analyzesGeneratedShadersWithoutErrors()
    {
        for (const GeneratedShader& shader : generateShaders(10)) {
            const glsl::Program program = prepareShader(shader);
            QString failures = listAnalysisFailures(*analyzeText(shader.fragment));
            for (const Stage stage : {Stage::Vertex, Stage::Fragment})
                failures +=
                    program.stages[stage] ? listAnalysisFailures(*program.stages[stage]->getUnit()) : "no stage";
            if (hasErrors(program.diagnostics) || !shader.conformingFragment.isEmpty())
                failures += formatDiagnosticLines(program.diagnostics);
            QVERIFY2(failures.isEmpty(), shader.label + ": " + failures.toUtf8());
        }
    }

    void typesAgreeWithGlslang()
    {
        std::vector<GlslangInput> inputs;
        inputs.reserve(m_shaders.size());
        for (const GeneratedShader& shader : m_shaders)
            inputs.push_back(
                {shader.label + ".frag",
                 insertTypeAssertions(*prepareShader(shader).stages[Stage::Fragment].value().getUnit())});
        runGlslang(inputs);
    }

    void wrongTypeAssertionsDoNotCompile()
    {
        const glsl::Type& vector = *glsl::findBuiltInType("vec2");
        const glsl::Type array{.base = glsl::BaseType::Array, .arraySize = 3, .element = &vector};
        const auto compileAssertion = [](const QByteArray& expression, const glsl::Type& type) {
            runGlslang(
                {{"a.frag", "#version 330\n" + declareTypeAssertions(330) + "vec2 two[2], three[3]; void main() {" +
                                formatTypeAssertion(expression, type) + "; }"}});
        };
        compileAssertion("three", array);
        QVERIFY_THROWS_EXCEPTION(TestFailure, compileAssertion("two", array));
        QVERIFY_THROWS_EXCEPTION(TestFailure, compileAssertion("ivec2(1)", vector));
    }

    void shippedShadersHaveCorrectTypes()
    {
        constexpr PerStage<const char*> suffixes{{"vert", "tesc", "tese", "geom", "frag", "comp"}};
        std::vector<GlslangInput> inputs;
        for (const char* directory : {"/shaders", "/exercises", "/resources", "/docs/examples"}) {
            for (QDirIterator paths(LAMPWORK_SOURCE_DIRECTORY + QString(directory), QDir::Files,
                                    QDirIterator::Subdirectories);
                 paths.hasNext();) {
                QFile file(paths.next());
                const std::optional<Stage> stage = inferStageFromPath(file.fileName());
                if (!stage)
                    continue;
                QVERIFY(file.open(QIODevice::ReadOnly));
                const QByteArray text = file.readAll();
                const glsl::Program program = text.startsWith("#version 430")
                                                  ? prepareStageTexts({{*stage, text}}, {}, {.version = 430})
                                                  : prepareStageTexts({{*stage, text}});
                QVERIFY2(program.stages[*stage],
                         qPrintable(file.fileName() + ": " + formatDiagnosticLines(program.diagnostics)));
                const glsl::SharedUnit unit = program.stages[*stage]->getUnit();
                const QString failures = listAnalysisFailures(*unit);
                QVERIFY2(failures.isEmpty(), qPrintable(file.fileName() + ": " + failures));
                inputs.push_back({QString("%1 %2.%3").arg(inputs.size()).arg(paths.fileName(), suffixes[*stage]),
                                  insertTypeAssertions(*unit)});
            }
        }
        QVERIFY(inputs.size() > 70);
        runGlslang(inputs);
    }

    void reflectionAgreesWithGenerator()
    {
        for (const GeneratedShader& shader : generateShaders(10)) {
            QStringList expected{shader.label};
            QStringList actual{shader.label};
            for (const GeneratedUniform& uniform : shader.uniforms)
                expected << formatUniform(uniform.name, uniform.typeName, uniform.arraySize) +
                                (uniform.hasInitializer ? " initialized" : "");
            for (const glsl::Uniform& uniform : prepareShader(shader).uniforms)
                actual << formatUniform(uniform.name, uniform.type.name(), uniform.arraySize) +
                              (uniform.initializer.empty() ? "" : " initialized");
            QCOMPARE(actual.join(", "), expected.join(", "));
        }
    }

    void reflectionAgreesWithGlslang()
    {
        for (const GeneratedShader& shader : m_shaders) {
            if (shader.conformingFragment.isEmpty())
                continue;
            QSet<QString> actual;
            for (const glsl::Uniform& uniform : prepareShader(shader).uniforms) {
                // glslang lists the members of an array of blocks once, and does not know the renamed symbols.
                static const QRegularExpression blockIndex(R"(^Block\d+\K\[\d+\])");
                actual << formatUniform(QString(uniform.driverName).remove(blockIndex).remove("lw_"),
                                        uniform.type.name(), uniform.getElementCount());
            }
            const QSet<QString> expected =
                parseReflection(runGlslang({{shader.label + ".frag", shader.conformingFragment}},
                                           {"-l", "-q", "--reflect-strict-array-suffix"}));
            QVERIFY2(actual == expected,
                     qPrintable(shader.label + ": missing " + (expected - actual).values().join(", ") + "; extra " +
                                (actual - expected).values().join(", ")));
        }
    }
};

LAMPWORK_SUITE(GeneratedAnalysisTest)

} // namespace lampwork::test

#include "GeneratedAnalysisTest.moc"
