#include "core/glsl/ide/NewUniform.h"

#include "core/base/Translate.h"
#include "core/glsl/ide/Literals.h"
#include "core/glsl/ide/SymbolLookup.h"
#include "core/glsl/ide/UniformEligibility.h"
#include "core/glsl/syntax/Keywords.h"

#include <cmath>

namespace lampwork::glsl::ide {
namespace {

struct SelectedLiteral {
    qsizetype offset = 0;
    QByteArray text;
    QByteArray type;
    QByteArray annotation;
    int firstToken = 0;
    int lastToken = 0;
    int numberToken = 0; ///< The token of its last number.
};

/// The range is 0 to 1 for most small `values`, and otherwise ends at a round number at least twice as large.
QByteArray createRangeAnnotation(const std::vector<double>& values, bool isInteger)
{
    const auto [min, max] = std::ranges::minmax(values);
    const double magnitude = std::max(max, -min);
    double limit = isInteger ? 10 : 1;
    if (2 * magnitude > limit ? magnitude > 1 : magnitude > 0 && magnitude < 0.05) {
        const double decade = std::pow(10.0, std::floor(std::log10(2 * magnitude)));
        for (const double factor : {10, 5, 2, 1})
            if (factor * decade >= 2 * magnitude)
                limit = factor * decade;
    }
    return "@range(" + QByteArray::number(min < 0 ? -limit : 0) + ", " + QByteArray::number(limit) + ')';
}

std::optional<SelectedLiteral> selectLiteral(const TokenizedSource& source, qsizetype offset)
{
    SelectedLiteral literal;
    if (const std::optional<NumberLiteral> number = findNumberLiteral(source, offset)) {
        const char* integerType = number->text.toLower().endsWith('u') ? "uint" : "int";
        literal = {number->offset, number->text, number->isInteger ? integerType : "float",
                   createRangeAnnotation({number->value}, number->isInteger)};
    } else if (const std::optional<VectorLiteral> vector = findVectorLiteral(source, offset)) {
        const bool isColor = vector->isColor() && std::ranges::max(vector->components) <= 1;
        literal = {vector->offset, vector->text, vector->text.left(4),
                   isColor ? "@color" : createRangeAnnotation(vector->components, false)};
    } else {
        return std::nullopt;
    }
    literal.firstToken = source.findTokenBefore(literal.offset + 1);
    literal.lastToken = source.findTokenBefore(literal.offset + literal.text.size());
    literal.numberToken = literal.lastToken - int(source[literal.lastToken] == ")");
    return literal;
}

/// Returns the node of the whole literal, with its sign or constructor, or null.
const Node* findLiteralNode(const SourceAnalysis& analysis, const SelectedLiteral& literal)
{
    const Node* node = analysis.findNode(literal.firstToken);
    if (node && node->isCallee())
        node = node->parent();
    return node && node->isExpression() ? node : nullptr;
}

/// Derived from the built-in function's parameter that `value` is passed to, or the variable that it is stored in.
QByteArray suggestName(const Node& value, bool isColor)
{
    const QByteArray suffix = isColor ? "Color" : "Value";
    const Node* argument = &value;
    while (argument->parent()->kind == NodeKind::Binary || argument->parent()->kind == NodeKind::Prefix)
        argument = argument->parent();
    if (const Node& call = *argument->parent(); call.kind == NodeKind::Call && !isColor && !argument->isCallee()) {
        const auto rows = findBuiltIns(call.firstChild()->text);
        const Symbol* function = call.symbol ? call.symbol : rows.empty() ? nullptr : rows[0]->getSymbols().front();
        if (function && function->builtIn)
            for (const auto& [candidate, parameter] : std::views::zip(getArguments(call), function->parameters))
                if (&candidate == argument && parameter->name.size() > 2)
                    return toBytes(parameter->name);
    }
    for (const Node* node = &value; node; node = node->parent()) {
        const Node* target = node->kind == NodeKind::Assignment && node->text == "=" ? node->firstChild() : node;
        const bool isVariable = target->kind == NodeKind::Declarator || target->kind == NodeKind::Identifier;
        if (const QByteArray name = toBytes(target->text); isVariable && !name.startsWith("gl_"))
            return name.endsWith(suffix) || name == "color" ? "tint" : name + suffix;
    }
    return isColor ? "tint" : "amount";
}

bool isNameUsed(const SourceAnalysis& analysis, std::string_view name)
{
    for (const TokenizedSource& file : analysis.files())
        for (int token = 0; token < file.size(); ++token)
            if (file[token] == name)
                return true;
    return findKeyword(name) || !findBuiltIns(name).empty();
}

/// `const float name = literal;` or `#define name literal`, and the declaration that replaces it.
struct NamedConstant {
    int nameToken = 0;
    int firstToken = 0;
    int lastToken = 0;
    QByteArray declaration;
};

std::optional<NamedConstant> findNamedConstant(const SourceAnalysis& analysis, const SelectedLiteral& literal)
{
    const TokenizedSource& source = analysis.source();
    if (const MacroDefinition* macro = findEnclosingMacro(analysis, literal.firstToken)) {
        const int first = *source.findDirective(literal.firstToken);
        const Node* node = findLiteralNode(analysis, literal);
        const bool isInFunction = node && findAncestor(*node, NodeKind::Function);
        if (isInFunction || literal.firstToken != first + 3 ||
            literal.lastToken != source.findLastTokenOfLine(first))
            return std::nullopt;
        return NamedConstant{first + 2, first, literal.lastToken,
                             "uniform " + literal.type + ' ' + toBytes(macro->name) + " = " + literal.text + ';'};
    }
    const int nameToken = literal.firstToken - 2;
    const Node* declarator = analysis.findNamedNode(nameToken);
    if (!declarator || declarator->kind != NodeKind::Declarator || !declarator->symbol->isGlobal ||
        source[literal.lastToken + 1] != ";" || std::ranges::distance(getDeclarators(*declarator->parent())) > 1)
        return std::nullopt;
    const CodeToken& qualifier = analysis.unit().tokens.code[declarator->parent()->range().begin];
    if (qualifier != "const" || qualifier.isFromMacro || qualifier.origin.file != analysis.record().editedFile)
        return std::nullopt;
    const qsizetype begin = getEndOffset(qualifier);
    return NamedConstant{nameToken, source.findTokenBefore(qualifier.origin.offset + 1), literal.lastToken + 1,
                         "uniform" + source.text().mid(begin, source.getEnd(literal.lastToken + 1) - begin)};
}

NewUniform convertConstant(const TokenizedSource& source, const NamedConstant& constant,
                           const QByteArray& annotation)
{
    const QByteArray& text = source.text();
    const qsizetype begin = source.getStart(constant.firstToken);
    const qsizetype end = source.getEnd(constant.lastToken);
    const qsizetype lineEnd = findLineEnd(text, end);
    const QByteArray rest = text.sliced(end, lineEnd - end).trimmed();
    const TextEdit comment = rest.startsWith("//") ? TextEdit{lineEnd, {}, ' ' + annotation}
                             : rest.isEmpty()      ? TextEdit{end, {}, " // " + annotation}
                                                   : TextEdit{end, {}, " /* " + annotation + " */"};
    return {{comment, {begin, text.sliced(begin, end - begin), constant.declaration}},
            toBytes(source[constant.nameToken].text)};
}

/// Returns the offset above the comment that introduces the declaration at `token`.
qsizetype findOffsetBeforeComments(const TokenizedSource& source, int token)
{
    const QByteArray& text = source.text();
    const qsizetype previousEnd = token > 0 ? findLineEnd(text, source.getEnd(token - 1)) + 1 : 0;
    if (previousEnd > source.getStart(token) || source.isInComment(previousEnd))
        return source.getStart(token);
    const qsizetype blankLine = text.lastIndexOf("\n\n", source.getStart(token));
    return std::max(blankLine < 0 || source.isInComment(blankLine + 1) ? 0 : blankLine + 2, previousEnd);
}

/// Returns the start of the line after the last uniform that ends before `limit` and is not in an #if.
std::optional<qsizetype> findOffsetAfterUniforms(const SourceAnalysis& analysis, qsizetype limit)
{
    std::set<qsizetype> semicolonOffsets;
    for (const Symbol* variable : analysis.unit().globalVariables) {
        const Node* declaration = findAncestor(*variable->declaration, NodeKind::Declaration);
        const CodeToken& last = analysis.unit().tokens.code[declaration->range().end - 1];
        if (variable->storage == Storage::Uniform && last == ";" &&
            last.origin.file == analysis.record().editedFile)
            semicolonOffsets.insert(last.origin.offset);
    }
    const TokenizedSource& source = analysis.source();
    std::optional<qsizetype> offset;
    for (int token = 0, conditionDepth = 0; source.getStart(token) < limit; ++token)
        if (source[token] == "#" && source[token].startsLine)
            conditionDepth += int(source[token + 1].text.starts_with("if")) - int(source[token + 1] == "endif");
        else if (conditionDepth == 0 && source[token] == ";" && semicolonOffsets.contains(source.getStart(token)))
            offset = source.getEnd(token);
    if (offset)
        offset = findLineEnd(source.text(), *offset) + 1;
    return offset && *offset <= limit && !source.isInComment(*offset) ? offset : std::nullopt;
}

} // namespace

std::expected<NewUniform, QString> extractUniform(const EditedSource& input, qsizetype offset,
                                                  const std::function<bool(const QByteArray& name)>& isTaken)
{
    const SourceAnalysis analysis(input, offset, AnalysisExtent::AllBlocks);
    const TokenizedSource& source = analysis.source();
    const std::optional<SelectedLiteral> literal = selectLiteral(source, offset);
    if (!literal)
        return std::unexpected(Tr::tr("place the cursor on a numeric literal, or on a vector of literals"));
    if (const std::optional<NamedConstant> constant = findNamedConstant(analysis, *literal)) {
        if (isUsedAsConstant(input, analysis, constant->nameToken, literal->numberToken))
            return std::unexpected(Tr::tr("'%1' is used in a constant expression, so it cannot be a uniform")
                                       .arg(toString(source[constant->nameToken].text)));
        return convertConstant(source, *constant, literal->annotation);
    }
    const Node* node = source.findDirective(literal->firstToken) ? nullptr : findLiteralNode(analysis, *literal);
    const Node* function = node ? findAncestor(*node, NodeKind::Function) : nullptr;
    if (!function || isRequiredConstant(analysis, literal->numberToken))
        return std::unexpected(Tr::tr("GLSL requires a constant expression here, so this cannot be a uniform"));

    const QByteArray baseName = suggestName(*node, literal->annotation == "@color");
    QByteArray name = baseName;
    for (int number = 2; isTaken(name) || isNameUsed(analysis, name.constData()); ++number)
        name = baseName + QByteArray::number(number);

    const TokenOrigin& functionStart = analysis.unit().tokens.code[function->range().begin].origin;
    const int functionToken = source.findTokenBefore(analysis.record().getEditedOffset(functionStart) + 1);
    const qsizetype beforeFunction =
        findOffsetBeforeComments(source, std::clamp(functionToken, 0, literal->firstToken));
    const std::optional<qsizetype> afterUniforms = findOffsetAfterUniforms(analysis, beforeFunction);
    const QByteArray head = "uniform " + literal->type + ' ';
    const TextEdit declaration{afterUniforms.value_or(beforeFunction),
                               {},
                               head + name + " = " + literal->text.simplified() + "; // " + literal->annotation +
                                   (afterUniforms ? "\n" : "\n\n")};
    // A word can directly precede the sign, as in `return-1.0`.
    const int previous = literal->firstToken - 1;
    const QByteArray separator = source.isWord(previous) && source.getEnd(previous) == literal->offset ? " " : "";
    return NewUniform{
        {{literal->offset, literal->text, separator + name}, declaration},
        name,
        {declaration.offset + head.size(), literal->offset + separator.size() + declaration.inserted.size()}};
}

} // namespace lampwork::glsl::ide
