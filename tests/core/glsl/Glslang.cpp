#include "tests/core/glsl/Glslang.h"

#include "core/glsl/StageAnalysis.h"
#include "core/glsl/syntax/Keywords.h"
#include "tests/support/Failure.h"
#include "tests/support/System.h"
#include "tests/support/TestDirectory.h"

#include <QProcess>
#include <QRegularExpression>

namespace lampwork::test {

QString runGlslang(const std::vector<GlslangInput>& inputs, QStringList options)
{
    requireLinux("Debian's glslangValidator");
    const TestDirectory scratch;
    for (const auto& [fileName, text] : inputs) {
        scratch.writeFile(fileName, text);
        options.append(fileName);
    }
    QProcess process;
    process.setWorkingDirectory(scratch.getPath());
    process.start("glslangValidator", options);
    if (!process.waitForFinished(-1))
        failTest("glslangValidator did not run: " + process.errorString());
    QString output = process.readAllStandardOutput();
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return output;

    // Each file's messages follow its name.
    QStringList errors;
    const GlslangInput* input = &inputs.front();
    static const QRegularExpression errorPattern("^ERROR: 0:(\\d+): (?!'' : compilation terminated)");
    for (const QString& line : output.split('\n')) {
        if (const auto named = std::ranges::find(inputs, line, &GlslangInput::fileName); named != inputs.end())
            input = &*named;
        else if (const auto match = errorPattern.match(line); match.hasMatch() && errors.size() < 20)
            errors << input->fileName + ": " + line + "\n    " +
                          input->text.split('\n').value(match.captured(1).toInt() - 1).left(300);
    }
    failTest(errors.isEmpty() ? "glslangValidator failed: " + output : errors.join('\n'));
}

/// An exact match takes precedence over every conversion, and only its result has the member that is asserted.
QByteArray declareTypeAssertions(int version)
{
    QByteArray text;
    for (const glsl::Keyword& keyword : glsl::getKeywords()) {
        const glsl::Type* type = glsl::findBuiltInType(keyword.name);
        if (type && type->isBasic() && type->name() == keyword.name.c_str() &&
            keyword.version <= std::max(version, 110) && (type->base != glsl::BaseType::Double || version >= 400))
            text += QByteArray("struct Is_% { int is_%; }; Is_% getType(% value);\n")
                        .replace('%', keyword.name.c_str());
    }
    return text;
}

QByteArray formatTypeAssertion(const QByteArray& expression, const glsl::Type& type)
{
    if (type.isArray() && type.arraySize > 0)
        return "int[(" + expression + ").length() == " + QByteArray::number(type.arraySize) + " ? 1 : 2](0)[0]";
    return type.isBasic() ? "getType((" + expression + ")).is_" + type.name().toUtf8() : QByteArray();
}

glsl::SharedUnit analyzeText(const QByteArray& text, std::string_view stageLetter)
{
    const glsl::SourceText source{"/stage", "/", text};
    Result<glsl::SharedUnit> unit =
        glsl::analyzeStage({&source, 1}, {}, {glsl::StageSet::fromLetters(stageLetter), {.version = 460}});
    if (!unit)
        failTest(unit.error().toString());
    return std::move(*unit);
}

QString listAnalysisFailures(const glsl::TranslationUnit& unit)
{
    QStringList failures;
    const auto addFailure = [&](size_t token, const QString& description) {
        const glsl::TokenSpan code = unit.tokens.code;
        const size_t end = std::min(token + 8, code.size());
        failures << description + " in: " +
                        glsl::formatTokens(
                            glsl::TokenRange{end - std::min(end, size_t(16)), end}.sliceTokens(code));
    };
    for (const glsl::SyntaxError& error : unit.tree.errors)
        addFailure(error.token, QString("syntax error %1 at '%2'")
                                    .arg(int(error.kind))
                                    .arg(glsl::toString(glsl::getTokenText(unit.tokens.code, error.token))));
    for (const glsl::SemanticError& error : unit.errors)
        addFailure(error.node->token(),
                   QString("semantic error %1 at '%2'").arg(int(error.kind)).arg(glsl::toString(error.node->text)));
    for (const glsl::Node& node : unit.tree.nodes) {
        const bool hasValue =
            node.isExpression() && !node.isCallee() && node.parent()->kind != glsl::NodeKind::Qualifier;
        if ((hasValue || node.kind == glsl::NodeKind::Declarator) && node.type->isUnknown())
            addFailure(node.token(), "unknown type at '" + glsl::toString(node.text) + "'");
    }
    return failures.join('\n');
}

} // namespace lampwork::test
