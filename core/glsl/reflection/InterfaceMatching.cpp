#include "core/glsl/reflection/InterfaceMatching.h"

#include "core/base/Translate.h"
#include "core/glsl/diagnostics/QuickFixes.h"
#include "core/glsl/diagnostics/SpellingSuggestion.h"
#include "core/glsl/reflection/StageInterface.h"
#include "core/glsl/transforms/Dialect.h"

namespace lampwork::glsl {
namespace {

/// One stage's inputs and outputs, and the edits that linking it needs.
struct LinkedStage {
    Stage stage;
    const TranslationUnit& unit;
    std::vector<const Symbol*> inputs = findInterfaceVariables(unit, Storage::In);
    std::vector<const Symbol*> outputs = findInterfaceVariables(unit, Storage::Out);
    SymbolNames newNames;
    Rewrite rewrite;

    bool isGenerated() const { return unit.tokens.name.isEmpty(); }
    bool usesVariable(const Symbol& variable) const { return unit.getAccess(variable) != Access::None; }
    QString getName(const Symbol& variable) const { return unit.tokens.getUserName(getLinkName(variable)); }

    /// A generated declaration has no location, so that of its first use is returned.
    Location locate(const Symbol& variable) const
    {
        if (unit.isGenerated(*variable.declaration))
            for (const Node& node : unit.tree.nodes)
                if (node.symbol == &variable && !unit.isGenerated(node))
                    return unit.locate(node);
        return unit.isGenerated(*variable.declaration) ? unit.locateMain() : unit.locate(*variable.declaration);
    }

    /// Two matching variables have the same result, unless it has an unknown type (`?`) or size (`[]`).
    QString formatType(const Symbol& variable) const
    {
        if (!variable.isBlockInstance())
            return (variable.isPatch ? "patch " : "") + unit.formatType(getPerVertexType(variable, stage));
        QString members;
        for (const Symbol* member : variable.type->getInnermostElement().structure->members)
            members += unit.formatType(*member->type) + ' ' + unit.tokens.getUserName(member->name) + "; ";
        return "{ " + members + '}';
    }

    /// Matches by location, else by name, else by the user's name without an output suffix.
    const Symbol* findOutput(const Symbol& input, const LinkedStage& reader) const
    {
        const auto findFirst = [this](auto predicate) {
            const auto found = std::ranges::find_if(outputs, predicate);
            return found == outputs.end() ? nullptr : *found;
        };
        const Symbol* output = findFirst(
            [&](const Symbol* candidate) { return input.location && candidate->location == input.location; });
        if (!output)
            output = findFirst([&](const Symbol* candidate) {
                return candidate->isBlockInstance() == input.isBlockInstance() &&
                       getLinkName(*candidate) == getLinkName(input);
            });
        if (output || input.isBlockInstance())
            return output;
        const std::string name = reader.getName(input).toStdString();
        return findFirst([&](const Symbol* candidate) {
            return !candidate->isBlockInstance() &&
                   (removeOutputSuffix(candidate->name) == removeOutputSuffix(input.name) ||
                    (!name.starts_with("gl_") &&
                     removeOutputSuffix(getName(*candidate).toStdString()) == removeOutputSuffix(name)));
        });
    }
};

void reportMissingOutput(std::span<const LinkedStage> earlier, const LinkedStage& reader, const Symbol& input,
                         Diagnostics& diagnostics)
{
    const LinkedStage& writer = earlier.back();
    const QString name = reader.getName(input);
    const QString readerName = getStageDisplayName(reader.stage);
    const QString writerName = getStageDisplayName(writer.stage);
    if (writer.isGenerated()) {
        diagnostics.push_back(
            makeError(reader.locate(input),
                      Tr::tr("the %1 reads '%2', but there is no vertex shader to write it; without one, "
                             "only a position, normal, tangent, UV or color with a common name is bound")
                          .arg(readerName, name)));
        return;
    }

    Diagnostic readerError = makeError(
        reader.locate(input),
        Tr::tr("the %1 reads '%2', but the %3 has no output of that name").arg(readerName, name, writerName));
    Diagnostic writerError =
        makeError(writer.unit.locateMain(),
                  Tr::tr("the %1 has no output '%2', which the %3 reads").arg(writerName, name, readerName));
    QStringList outputNames;
    for (const Symbol* output : writer.outputs)
        outputNames << writer.getName(*output);
    const auto source =
        std::ranges::find_if(earlier, [&](const LinkedStage& stage) { return stage.findOutput(input, reader); });
    if (source != earlier.end() && !source->isGenerated()) {
        readerError.message = Tr::tr("the %1 reads '%2', which the %3 writes but the %4 does not pass through")
                                  .arg(readerName, name, getStageDisplayName(source->stage), writerName);
        readerError.suggestion =
            Tr::tr("each intermediate stage must declare it as an input and an output, and copy it");
    } else if (const QString closest = findClosestName(name, outputNames); !closest.isEmpty()) {
        readerError.suggestion = Tr::tr("did you mean '%1'?").arg(closest);
        const Symbol& output = *writer.outputs[outputNames.indexOf(closest)];
        writerError.location = writer.locate(output);
        if (!input.isBlockInstance() && !output.isBlockInstance() && !reader.unit.findGlobalVariable(output.name))
            readerError.fixes = createRenameFix(reader.unit, input, closest);
    }
    diagnostics.insert(diagnostics.end(), {readerError, writerError});
}

void checkMatch(const LinkedStage& writer, const Symbol& output, const LinkedStage& reader, const Symbol& input,
                Diagnostics& diagnostics)
{
    const QString outputType = writer.formatType(output);
    const QString inputType = reader.formatType(input);
    const QString bothTypes = outputType + inputType;
    if (outputType != inputType && !bothTypes.contains("[]") && !bothTypes.contains('?')) {
        const QString message = Tr::tr("'%1' is %2 in the %3, but %4 in the %5")
                                    .arg(reader.getName(input), outputType, getStageDisplayName(writer.stage),
                                         inputType, getStageDisplayName(reader.stage));
        diagnostics.push_back(makeError(reader.locate(input), message));
        if (!writer.isGenerated())
            diagnostics.push_back(makeError(writer.locate(output), message));
    } else if (!writer.isGenerated() && !isWritten(writer.unit.getAccess(output)) && reader.usesVariable(input)) {
        const QString message =
            Tr::tr("the %1 reads '%2', but the %3 never writes it")
                .arg(getStageDisplayName(reader.stage), reader.getName(input), getStageDisplayName(writer.stage));
        diagnostics.insert(diagnostics.end(), {makeWarning(reader.locate(input), message),
                                               makeWarning(writer.locate(output), message)});
    }
}

/// Both get a new name, because either's own name could already be declared in the other stage.
void assignCommonName(LinkedStage& writer, const Symbol& output, LinkedStage& reader, const Symbol& input)
{
    if (writer.newNames.contains(&output) || std::ranges::contains(reader.inputs, output.name, &Symbol::name))
        return;
    writer.newNames[&output] = reader.newNames[&input] =
        "lw_link" + QByteArray::number(int(writer.stage)) + toBytes(output.name);
}

/// Turns an input into a global variable with the fixed-function default, (0, 0, 0, 1).
void assignDefaultValue(LinkedStage& reader, const Symbol& input)
{
    reader.rewrite.replace(getQualifiers(*input.declaration->parent()).range(), {});
    reader.rewrite.insertBefore(input.declaration->range().end,
                                "= " + input.type->name().toUtf8() + "(vec4(0, 0, 0, 1))");
}

void matchInputs(std::span<LinkedStage> earlier, LinkedStage& reader, Diagnostics& diagnostics)
{
    LinkedStage& writer = earlier.back();
    for (const Symbol* input : reader.inputs) {
        if (const Symbol* output = writer.findOutput(*input, reader)) {
            checkMatch(writer, *output, reader, *input, diagnostics);
            const bool matchesByLocation = input->location && input->location == output->location;
            if (!input->isBlockInstance() && !matchesByLocation && output->name != input->name)
                assignCommonName(writer, *output, reader, *input);
        } else if (isOptionalVarying(input->name)) {
            assignDefaultValue(reader, *input);
        } else if (reader.usesVariable(*input)) {
            reportMissingOutput(earlier, reader, *input, diagnostics);
        }
    }
}

} // namespace

void matchInterfaces(StageUnits& units, Diagnostics& diagnostics)
{
    std::vector<LinkedStage> stages;
    for (const Stage stage : graphicsStages)
        if (units[stage])
            stages.push_back({stage, *units[stage]});
    for (size_t i = 1; i < stages.size(); ++i)
        matchInputs(std::span(stages).first(i), stages[i], diagnostics);
    for (LinkedStage& linked : stages) {
        renameSymbols(linked.unit, linked.newNames, linked.rewrite);
        units[linked.stage] = applyRewrite(std::move(units[linked.stage]), linked.rewrite);
    }
}

} // namespace lampwork::glsl
