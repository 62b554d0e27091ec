#include "core/glsl/generators/StarterCode.h"

#include "core/glsl/StageAnalysis.h"
#include "core/glsl/generators/ZeroValue.h"

namespace lampwork::glsl {
namespace {

/// Returns nothing if the zero value of `type` cannot be written, or would not fit on a line.
QByteArray findShortZeroValue(const Type& type)
{
    constexpr qint64 maxSize = 64;
    const qint64 size = measureZeroValue(type);
    return size > 0 && size <= maxSize ? generateZeroValue(type, [](const Symbol&) { return QByteArray(); })
                                       : QByteArray();
}

} // namespace

QByteArrayList generateStarterCode(const QByteArray& text, int firstLine, int lastLine)
{
    const SourceText source{"region", {}, text};
    const auto readEmptyInclude = [](const QString&) -> Result<QByteArray> { return {}; };
    const Result<SharedUnit> analyzed = analyzeStage({&source, 1}, readEmptyInclude, {});
    if (!analyzed)
        return {};
    const TranslationUnit& unit = **analyzed;
    const auto findFirstTokenAfter = [&](int line) {
        const auto isAfter = [line](const CodeToken& token) { return token.origin.line > line; };
        return size_t(std::ranges::find_if(unit.tokens.code, isAfter) - unit.tokens.code.begin());
    };
    const TokenRange region{findFirstTokenAfter(firstLine - 1), findFirstTokenAfter(lastLine)};

    for (const Symbol* function : unit.functions) {
        const Node& body = getBody(*function->declaration);
        const Node* last = body.lastChild();
        if (last && region.contains(last->range().begin) && !region.contains(body.token()) &&
            function->type->base != BaseType::Void)
            if (const QByteArray zero = findShortZeroValue(*function->type); !zero.isEmpty())
                return {"return " + zero + ';'};
    }
    QByteArrayList lines;
    for (const Symbol& symbol : unit.symbols) {
        if (symbol.kind != SymbolKind::Variable || !region.contains(symbol.declaration->token()) ||
            !symbol.scope.contains(region.end))
            continue;
        const Node& declaration = *symbol.declaration->parent();
        const QByteArray zero = findShortZeroValue(*symbol.type);
        if (symbol.storage != Storage::None || declaration.parent()->isLoop() ||
            getTypeSpecifier(declaration).text == "struct")
            continue;
        lines << unit.format(getTypeSpecifier(declaration)) + ' ' + toBytes(symbol.name);
        for (const Node& child : symbol.declaration->children())
            if (child.kind == NodeKind::ArraySize)
                lines.last() += unit.format(child);
        lines.last() += zero.isEmpty() ? QByteArray(";") : QByteArray(" = " + zero + ';');
    }
    return lines;
}

} // namespace lampwork::glsl
