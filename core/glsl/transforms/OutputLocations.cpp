#include "core/glsl/reflection/StageInterface.h"
#include "core/glsl/transforms/Dialect.h"

namespace lampwork::glsl {
namespace {

/// Splits a declaration of several variables, since a qualifier applies to all of them.
void insertLocation(const TranslationUnit& unit, const Node& declarator, int location, Rewrite& rewrite)
{
    const Node& declaration = *declarator.parent();
    const QByteArray layout = "layout(location = " + QByteArray::number(location) + ") ";
    if (&declaration.child(2) == &declarator)
        rewrite.insertBefore(declaration.range().begin, layout);
    else
        rewrite.replace(declarator.range().begin - 1, ';' + layout + unit.format(getQualifiers(declaration)) + ' ' +
                                                          unit.format(getTypeSpecifier(declaration)));
}

} // namespace

void addOutputLocations(const TranslationUnit& unit, Rewrite& rewrite)
{
    const std::vector<const Symbol*> outputs = findInterfaceVariables(unit, Storage::Out);
    if (outputs.size() < 2 || !unit.tree.errors.empty())
        return;
    const auto countLocations = [&](const Symbol* output) { return std::max(unit.computeArraySize(*output), 1); };
    std::map<qint64, qint64> usedRanges; // From the first location to the one after the last.
    for (const Symbol* output : outputs)
        if (output->location)
            usedRanges[*output->location] = qint64(*output->location) + countLocations(output);
    for (const Symbol* output : outputs) {
        if (output->location || output->isBlockInstance())
            continue;
        qint64 location = 0;
        for (const auto& [begin, end] : usedRanges)
            if (begin < location + countLocations(output))
                location = std::max(location, end);
        usedRanges[location] = location + countLocations(output);
        insertLocation(unit, *output->declaration, int(location), rewrite);
    }
}

} // namespace lampwork::glsl
