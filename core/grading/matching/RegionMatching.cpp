#include "core/grading/matching/RegionMatching.h"

#include "core/grading/matching/BlockAlignment.h"

namespace lampwork {
namespace {

using glsl::Node;
using glsl::NodeKind;

bool isFunctionDefinition(const Node& node)
{
    return node.kind == NodeKind::Function && glsl::getBody(node).kind == NodeKind::Block;
}

/// The types of the parameters of `function` if `isType`, and otherwise their names.
QByteArrayList listParameters(const Node& function, bool isType)
{
    QByteArrayList texts;
    for (const Node& parameter : function.child(2).children())
        if (const auto declarators = glsl::getDeclarators(parameter); !declarators.empty())
            texts << glsl::toBytes(isType ? glsl::getTypeSpecifier(parameter).text : declarators.front().text);
    return texts;
}

const Node* findSameFunction(const SourceSyntax& submitted, const Node& function)
{
    for (const Node& node : submitted.root().children())
        if (isFunctionDefinition(node) && node.text == function.text &&
            listParameters(node, true) == listParameters(function, true))
            return &node;
    return nullptr;
}

/// The text of `submitted` with the reference's parameter names, so that a body fits the reference's signature.
QByteArray restoreParameterNames(const SourceSyntax& reference, const SourceSyntax& submitted)
{
    std::map<qsizetype, TextEdit, std::greater<>> edits;
    for (const Node& function : reference.root().children()) {
        const Node* counterpart = isFunctionDefinition(function) ? findSameFunction(submitted, function) : nullptr;
        if (!counterpart)
            continue;
        const QByteArrayList submittedNames = listParameters(*counterpart, false);
        const NameSet otherWords =
            submitted.collectWords(counterpart->range()) - NameSet(submittedNames.begin(), submittedNames.end());
        QHash<QByteArray, QByteArray> newNames;
        for (const auto& [submittedName, name] : std::views::zip(submittedNames, listParameters(function, false)))
            newNames[submittedName] = name;
        if (std::ranges::any_of(newNames, [&](const QByteArray& name) { return otherWords.contains(name); }))
            continue;
        const qsizetype begin = submitted.getBeginOffset(counterpart->range().begin);
        const QByteArray text =
            submitted.text().sliced(begin, submitted.getEndOffset(counterpart->range().end - 1) - begin);
        edits[begin] = {begin, text, renameIdentifiers(text, newNames)};
    }
    QByteArray text = submitted.text();
    for (const TextEdit& edit : edits | std::views::values)
        edit.applyTo(text);
    return text;
}

void matchTopLevelRegion(const TaskRegion& region, const AlignmentInput& input, Alignment& alignment)
{
    NameSet names;
    for (const SourceItem& item : input.reference.getItems(input.reference.root()))
        if (input.reference.startsInRegion(item, region))
            names += collectDeclaredNames(*item.node);
    for (const SourceItem& item : input.submitted.getItems(input.submitted.root())) {
        const qsizetype begin = input.submitted.getBeginOffset(item.range.begin);
        const TaskRegion* markedRegion = input.findMarkedRegion(item);
        if ((markedRegion ? markedRegion == &region : names.intersects(collectDeclaredNames(*item.node))) &&
            std::ranges::none_of(alignment.spans, [&](const RegionSpan& span) { return span.begin == begin; }))
            alignment.spans.push_back({&region, begin, input.submitted.getCommentEndOffset(item.range.end - 1)});
    }
}

TaskSource insertRegionMarkers(const SourceSyntax& submitted, std::vector<RegionSpan> spans)
{
    std::ranges::stable_sort(spans, {}, [](const RegionSpan& span) { return std::pair(span.begin, span.end); });
    TaskSource markedText;
    qsizetype copiedOffset = 0;
    for (const RegionSpan& span : spans) {
        TaskRegion region{span.region->taskName, span.region->regionIndex};
        region.code = submitted.sliceLines(span.begin, span.end);
        markedText.lines.append_range(submitted.sliceLines(copiedOffset, span.begin));
        markedText.lines.push_back({"// @task(" + region.taskName.toUtf8() + ')', region.code.front().lineNumber});
        region.firstLine = int(markedText.lines.size());
        markedText.lines.append_range(region.code);
        markedText.lines.push_back({"// @end", region.code.back().lineNumber});
        region.lastLine = int(markedText.lines.size());
        markedText.regions.push_back(std::move(region));
        copiedOffset = span.end;
    }
    markedText.lines.append_range(submitted.sliceLines(copiedOffset, submitted.text().size()));
    return markedText;
}

bool hasTaskMarkers(const ShaderFile& referenceFile, const ShaderFile& submittedFile, const QString& taskName)
{
    return std::ranges::count(submittedFile.markedText.regions, taskName, &TaskRegion::taskName) >=
           std::ranges::count(referenceFile.markedText.regions, taskName, &TaskRegion::taskName);
}

} // namespace

bool hasAllMarkers(const ShaderFile& referenceFile, const ShaderFile& submittedFile)
{
    return std::ranges::all_of(referenceFile.markedText.regions, [&](const TaskRegion& region) {
        return hasTaskMarkers(referenceFile, submittedFile, region.taskName);
    });
}

ShaderFile matchRegions(const ShaderFile& referenceFile, ShaderFile submittedFile)
{
    const std::vector<TaskRegion>& regions = referenceFile.markedText.regions;
    const SourceSyntax reference(referenceFile.text);
    const SourceSyntax submitted(restoreParameterNames(reference, SourceSyntax(submittedFile.text)));
    const TaskSource& submittedMarkers = submittedFile.markedText;
    AlignmentInput input{reference, submitted, regions};
    // The index of a marked region is unknown if another region of its task has lost its markers.
    for (const TaskRegion& region : regions)
        if (const TaskRegion* marked = submittedMarkers.findRegion(region.taskName, region.regionIndex);
            marked && hasTaskMarkers(referenceFile, submittedFile, region.taskName))
            input.markedRegions.emplace_back(&region, marked);

    Alignment alignment;
    const std::vector<SourceItem> items = reference.getItems(reference.root());
    for (const SourceItem& item : items)
        if (const Node* function = input.enclosesAnyRegion(item) && isFunctionDefinition(*item.node)
                                       ? findSameFunction(submitted, *item.node)
                                       : nullptr)
            alignBlocks(glsl::getBody(*item.node), glsl::getBody(*function), input, alignment);
    for (const TaskRegion& region : regions)
        if (std::ranges::none_of(items,
                                 [&](const SourceItem& item) { return reference.enclosesRegion(item, region); }))
            matchTopLevelRegion(region, input, alignment);
    std::erase_if(alignment.spans, [&, allSpans = alignment.spans](const RegionSpan& span) {
        return std::ranges::any_of(
            allSpans, [&](const RegionSpan& outer) { return outer.begin < span.begin && span.begin < outer.end; });
    });
    submittedFile.markedText = insertRegionMarkers(submitted, std::move(alignment.spans));
    submittedFile.inseparableTasks = alignment.inseparableTasks;
    // A missing brace moves the statements after it into another block.
    const glsl::TokenSpan tokens = submitted.getTokens(submitted.root().range());
    if (std::ranges::count(tokens, "{", &glsl::CodeToken::text) !=
        std::ranges::count(tokens, "}", &glsl::CodeToken::text))
        for (const TaskRegion& region : regions)
            if (region.taskName != regions.front().taskName)
                submittedFile.inseparableTasks << region.taskName << regions.front().taskName;
    return submittedFile;
}

CodeLines collectRegionCode(const TaskSource& markedText, const TaskRegion& referenceRegion)
{
    CodeLines lines;
    for (const TaskRegion& region : markedText.regions)
        if (region.taskName == referenceRegion.taskName && region.regionIndex == referenceRegion.regionIndex)
            lines.append_range(region.code);
    return lines;
}

} // namespace lampwork
