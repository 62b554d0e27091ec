#include "core/grading/matching/SupportCode.h"

#include "core/grading/matching/RegionMatching.h"

namespace lampwork {
namespace {

/// A statement, top-level declaration or macro of the student's that a region may need.
struct SupportItem {
    NameSet definedNames;
    NameSet words;
    qsizetype beginOffset = 0;
    qsizetype endOffset = 0;
    bool isLocal = false;
};

SupportItem createSupportItem(const SourceSyntax& syntax, const SourceItem& item, bool isLocal)
{
    const glsl::TokenRange range = item.node->range();
    return {isLocal ? collectDefinedNames(*item.node) : collectDeclaredNames(*item.node),
            syntax.collectWords(range), syntax.getBeginOffset(range.begin),
            syntax.getCommentEndOffset(range.end - 1), isLocal};
}

/// A uniform, input or output is identified by its name, so it cannot be renamed.
bool hasStorageQualifier(const glsl::Node& item)
{
    return item.kind == glsl::NodeKind::Declaration &&
           std::ranges::any_of(glsl::getQualifiers(item).children(),
                               [](const glsl::Node& qualifier) { return qualifier.text != "const"; });
}

} // namespace

SupportCollector::SupportCollector(std::span<const ShaderFile> referenceFiles, const ShaderFile& referenceFile,
                                   const ShaderFile& submittedFile, const QStringList& ownTasks)
    : m_referenceFiles(referenceFiles), m_referenceFile(referenceFile), m_submittedFile(submittedFile),
      m_ownTasks(ownTasks), m_reference(referenceFile.text), m_submitted(joinLines(submittedFile.markedText.lines))
{
}

std::optional<SourceItem> SupportCollector::findEnclosingItem(const TaskRegion& referenceRegion) const
{
    for (const SourceItem& item : m_reference.getItems(m_reference.root()))
        if (m_reference.enclosesRegion(item, referenceRegion))
            return item;
    return std::nullopt;
}

bool SupportCollector::isInOwnRegion(const SourceSyntax& syntax, const SourceItem& item,
                                     const ShaderFile& file) const
{
    return std::ranges::any_of(file.markedText.regions, [&](const TaskRegion& region) {
        return m_ownTasks.contains(region.taskName) && syntax.startsInRegion(item, region);
    });
}

/// The names that the solution of `referenceRegion` declares, and that no other code of the reference has.
NameSet SupportCollector::findPrivateNames(const TaskRegion& referenceRegion) const
{
    const std::optional<SourceItem> enclosingItem = findEnclosingItem(referenceRegion);
    const glsl::Node& scope = enclosingItem ? *enclosingItem->node : m_reference.root();
    NameSet names;
    for (const glsl::Node& node : scope.subtree())
        if (!node.range().empty() && m_reference.startsInRegion({&node, node.range()}, referenceRegion) &&
            (enclosingItem || node.parent() == &scope) && !hasStorageQualifier(node))
            names += collectDeclaredNames(node);
    names -= collectWords(joinLines(referenceRegion.starterCode));
    for (const glsl::CodeToken& token : m_reference.getTokens(scope.range()))
        if (token.origin.line < referenceRegion.firstLine || token.origin.line > referenceRegion.lastLine)
            names.remove(glsl::toBytes(token.text));
    for (const ShaderFile& file : m_referenceFiles)
        if (!enclosingItem && &file != &m_referenceFile && !names.isEmpty())
            names -= collectWords(file.text);
    return names;
}

NameSet SupportCollector::findProvidedNames(const TaskRegion& referenceRegion) const
{
    NameSet names;
    for (const SourceItem& item : m_reference.getItems(m_reference.root()))
        if (!isInOwnRegion(m_reference, item, m_referenceFile))
            names += collectDeclaredNames(*item.node);
    for (const SourceSyntax::Macro& macro : m_reference.macros())
        names << macro.name;
    if (const std::optional<SourceItem> function = findEnclosingItem(referenceRegion))
        for (const glsl::Node& node : function->node->subtree())
            if (node.kind == glsl::NodeKind::Declarator && !node.range().empty() &&
                !isInOwnRegion(m_reference, {&node, node.range()}, m_referenceFile))
                names << glsl::toBytes(node.text);
    for (const TaskRegion& region : m_referenceFile.markedText.regions)
        if (!m_ownTasks.contains(region.taskName))
            names -= findPrivateNames(region);
    return names;
}

std::vector<SourceItem> SupportCollector::findPrecedingStatements(const TaskRegion& submittedRegion) const
{
    std::vector<SourceItem> statements;
    for (const glsl::Node& node : m_submitted.root().subtree())
        if (node.kind == glsl::NodeKind::Block && !node.range().empty() &&
            m_submitted.enclosesRegion({&node, node.range()}, submittedRegion))
            for (const SourceItem& item : m_submitted.getItems(node))
                if (m_submitted.getLastLine(item) < submittedRegion.firstLine)
                    statements.push_back(item);
    return statements;
}

CodeLines SupportCollector::getSubmittedLines(qsizetype beginOffset, qsizetype endOffset) const
{
    CodeLines lines = m_submitted.sliceLines(beginOffset, endOffset);
    for (CodeLine& line : lines)
        line.lineNumber = m_submittedFile.markedText.lines[line.lineNumber - 1].lineNumber;
    return lines;
}

RegionSupport SupportCollector::collectSupport(const TaskRegion& referenceRegion)
{
    const TaskRegion* submittedRegion =
        m_submittedFile.markedText.findRegion(referenceRegion.taskName, referenceRegion.regionIndex);
    if (!submittedRegion)
        return {};
    std::vector<SupportItem> items;
    for (const SourceSyntax::Macro& macro : m_submitted.macros())
        items.push_back({{macro.name}, macro.words, macro.beginOffset, macro.endOffset});
    for (const SourceItem& item : m_submitted.getItems(m_submitted.root()))
        if (!isInOwnRegion(m_submitted, item, m_submittedFile) && item.node->text != "main")
            items.push_back(createSupportItem(m_submitted, item, false));
    for (const SourceItem& item : findPrecedingStatements(*submittedRegion))
        if (!isInOwnRegion(m_submitted, item, m_submittedFile))
            items.push_back(createSupportItem(m_submitted, item, true));
    // Code needs only what precedes it, so one pass from the end finds the transitive closure.
    std::ranges::sort(items, std::greater(), &SupportItem::beginOffset);

    const NameSet providedNames = findProvidedNames(referenceRegion) << "return";
    const QByteArray code = joinLines(collectRegionCode(m_submittedFile.markedText, referenceRegion));
    NameSet words = collectWords(code);
    std::vector<const SupportItem*> neededItems;
    for (const SupportItem& item : items) {
        const auto isNeeded = [&](const QByteArray& name) {
            return words.contains(name) && !providedNames.contains(name);
        };
        if (std::ranges::none_of(item.definedNames, isNeeded) || m_takenOffsets.contains(item.beginOffset) ||
            code.contains(m_submitted.text().sliced(item.beginOffset, item.endOffset - item.beginOffset)))
            continue;
        m_takenOffsets << item.beginOffset;
        words += item.words;
        neededItems.push_back(&item);
    }
    m_submittedWords += words;

    const std::optional<SourceItem> function = findEnclosingItem(referenceRegion);
    RegionSupport support{.globalsLine =
                              function ? m_reference.getFirstLine(*function) : referenceRegion.firstLine};
    for (const SupportItem* item : neededItems | std::views::reverse)
        (item->isLocal ? support.localLines : support.globalLines)
            .append_range(getSubmittedLines(item->beginOffset, item->endOffset));
    return support;
}

CodeLines SupportCollector::getRenamedSolution(const TaskRegion& referenceRegion) const
{
    QHash<QByteArray, QByteArray> newNames;
    for (const QByteArray& name : findPrivateNames(referenceRegion) & m_submittedWords)
        newNames[name] = name + glsl::toBytes(privateNameSuffix);
    CodeLines lines = referenceRegion.code;
    if (!newNames.isEmpty())
        for (auto [line, text] : std::views::zip(lines, renameIdentifiers(joinLines(lines), newNames).split('\n')))
            line.text = text;
    return lines;
}

} // namespace lampwork
