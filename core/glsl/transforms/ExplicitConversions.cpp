#include "core/base/Translate.h"
#include "core/glsl/transforms/Dialect.h"

namespace lampwork::glsl {
namespace {

QString formatVersion(int version)
{
    return QString::number(version / 100.0, 'f', 2);
}

Diagnostic createPortabilityWarning(const TranslationUnit& unit, const LaterConversion& conversion)
{
    const StageTokens& tokens = unit.tokens;
    const QString language = tokens.isEs() ? "GLSL ES" : "GLSL " + formatVersion(tokens.getConversionVersion());
    const QString type = conversion.type->name();
    return makeWarning(tokens.locate(tokens.code[conversion.node->range().begin]),
                       Tr::tr("%1 has no implicit conversion from %2 to %3 here, so this is not portable; write "
                              "%3(…), or use GLSL %4")
                           .arg(language, conversion.node->type->name(), type, formatVersion(conversion.version)));
}

} // namespace

void makeConversionsExplicit(const TranslationUnit& unit, Rewrite& rewrite, Diagnostics& warnings)
{
    constexpr int maxWarningCount = 20;
    int warningCount = 0;
    int previousLine = 0;
    for (const LaterConversion& conversion : unit.laterConversions) {
        // The inner parentheses keep a comma operator from becoming an argument list.
        if (conversion.version > unit.tokens.version)
            rewrite.wrap(conversion.node->range(), conversion.type->name().toUtf8() + "((", "))");
        const int line = unit.tokens.code[conversion.node->range().begin].origin.line;
        if (line != std::exchange(previousLine, line) && ++warningCount <= maxWarningCount)
            mergeDiagnostics(warnings, std::array{createPortabilityWarning(unit, conversion)});
    }
}

} // namespace lampwork::glsl
