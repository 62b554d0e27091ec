#include "core/grading/matching/BlockAlignment.h"

namespace lampwork {
namespace {

/// A part of the reference's block: a region, or else one statement outside the regions.
struct BlockSlot {
    const TaskRegion* region = nullptr;
    SourceItem item; ///< Set if `region` is null.
    NameSet definedNames;
    NameSet words;
};

std::vector<BlockSlot> collectSlots(const glsl::Node& block, const AlignmentInput& input)
{
    const SourceSyntax& reference = input.reference;
    const std::vector<SourceItem> items = reference.getItems(block);
    std::map<std::pair<int, size_t>, BlockSlot> slotsByPosition;
    for (const TaskRegion& region : input.regions) {
        const auto crossesMarker = [&](const SourceItem& item) {
            return std::ranges::any_of(std::array{region.firstLine, region.lastLine}, [&](int line) {
                return reference.getFirstLine(item) < line && line < reference.getLastLine(item);
            });
        };
        if (reference.enclosesRegion({&block, block.range()}, region) && std::ranges::none_of(items, crossesMarker))
            slotsByPosition[{region.firstLine, 0}].region = &region;
    }
    for (const SourceItem& item : items) {
        const auto regionSlot = std::ranges::find_if(slotsByPosition, [&](const auto& entry) {
            return entry.second.region && reference.startsInRegion(item, *entry.second.region);
        });
        BlockSlot& slot = regionSlot != slotsByPosition.end()
                              ? regionSlot->second
                              : slotsByPosition[{reference.getFirstLine(item), item.range.begin}];
        slot.item = item;
        slot.definedNames += collectDefinedNames(*item.node);
        slot.words += reference.collectWords(item.range);
    }
    return slotsByPosition | std::views::values | std::ranges::to<std::vector>();
}

class BlockAligner {
public:
    BlockAligner(const glsl::Node& referenceBlock, const glsl::Node& submittedBlock, const AlignmentInput& input,
                 Alignment& alignment)
        : m_input(input), m_alignment(alignment), m_slots(collectSlots(referenceBlock, input)),
          m_items(input.submitted.getItems(submittedBlock)), m_openingToken(submittedBlock.range().begin)
    {
    }

    /// The longest common subsequence of the statements divides both blocks into gaps.
    void align()
    {
        std::vector lengths(m_slots.size() + 1, std::vector<int>(m_items.size() + 1));
        for (size_t slotIndex = m_slots.size(); slotIndex-- > 0;)
            for (size_t itemIndex = m_items.size(); itemIndex-- > 0;)
                lengths[slotIndex][itemIndex] =
                    isSameStatement(slotIndex, itemIndex)
                        ? lengths[slotIndex + 1][itemIndex + 1] + 1
                        : std::max(lengths[slotIndex + 1][itemIndex], lengths[slotIndex][itemIndex + 1]);
        size_t firstSlot = 0;
        size_t firstItem = 0;
        for (size_t slotIndex = 0, itemIndex = 0; slotIndex < m_slots.size() && itemIndex < m_items.size();) {
            if (!isSameStatement(slotIndex, itemIndex)) {
                ++(lengths[slotIndex + 1][itemIndex] >= lengths[slotIndex][itemIndex + 1] ? slotIndex : itemIndex);
                continue;
            }
            assignGap(std::span(m_slots).subspan(firstSlot, slotIndex - firstSlot), firstItem, itemIndex);
            if (const SourceItem& item = m_slots[slotIndex].item; m_input.enclosesAnyRegion(item))
                for (const auto& [referenceBlock, submittedBlock] :
                     std::views::zip(findInnerBlocks(*item.node), findInnerBlocks(*m_items[itemIndex].node)))
                    alignBlocks(*referenceBlock, *submittedBlock, m_input, m_alignment);
            firstSlot = ++slotIndex;
            firstItem = ++itemIndex;
        }
        assignGap(std::span(m_slots).subspan(firstSlot), firstItem, m_items.size());
    }

private:
    /// Of a statement that encloses a region, only the tokens before its first block are compared.
    bool isSameStatement(size_t slotIndex, size_t itemIndex) const
    {
        const BlockSlot& slot = m_slots[slotIndex];
        if (slot.region || m_input.findMarkedRegion(m_items[itemIndex]))
            return false;
        const bool isHeaderOnly = m_input.enclosesAnyRegion(slot.item);
        const auto getTexts = [&](const SourceSyntax& syntax, const SourceItem& item) {
            return syntax.getTokens(item.range) | std::views::transform(&glsl::CodeToken::text) |
                   std::views::take_while([=](std::string_view text) { return !isHeaderOnly || text != "{"; });
        };
        return std::ranges::equal(getTexts(m_input.reference, slot.item),
                                  getTexts(m_input.submitted, m_items[itemIndex]));
    }

    /// The one of `candidates` that shares the largest fraction of its words with `item`.
    const BlockSlot* selectSlot(const std::vector<const BlockSlot*>& candidates, const SourceItem& item)
    {
        QSet<QString> taskNames;
        for (const BlockSlot* slot : candidates)
            if (slot->region)
                taskNames << slot->region->taskName;
        if (taskNames.size() > 1)
            m_alignment.inseparableTasks << taskNames.values();
        const NameSet words = m_input.submitted.collectWords(item.range);
        return std::ranges::max(candidates, {}, [&](const BlockSlot* slot) {
            return double((slot->words & words).size()) / double((slot->words | words).size() + 1);
        });
    }

    /// `laterOwners` are the slots of the statements that follow `itemIndex` in its gap.
    const BlockSlot* findOwner(std::span<const BlockSlot> gapSlots, size_t itemIndex,
                               std::span<const BlockSlot* const> laterOwners)
    {
        const SourceItem& item = m_items[itemIndex];
        const TaskRegion* markedRegion = m_input.findMarkedRegion(item);
        const NameSet names = collectDefinedNames(*item.node);
        std::vector<const BlockSlot*> definingSlots;
        std::vector<const BlockSlot*> regionSlots;
        for (const BlockSlot& slot : gapSlots) {
            if (markedRegion && slot.region == markedRegion)
                return &slot;
            if (slot.definedNames.intersects(names))
                definingSlots.push_back(&slot);
            if (slot.region)
                regionSlots.push_back(&slot);
        }
        if (!definingSlots.empty())
            return selectSlot(definingSlots, item);
        // A variable of the student's own belongs to the first statement that uses it.
        constexpr size_t maxLookahead = 256;
        for (const auto& [offset, owner] : laterOwners | std::views::take(maxLookahead) | std::views::enumerate)
            if (m_input.submitted.collectWords(m_items[itemIndex + 1 + offset].range).intersects(names))
                return owner;
        return selectSlot(regionSlots, item);
    }

    void assignGap(std::span<const BlockSlot> gapSlots, size_t firstItem, size_t endItem)
    {
        if (std::ranges::none_of(gapSlots, &BlockSlot::region))
            return;
        std::vector<const BlockSlot*> owners(endItem - firstItem);
        for (size_t offset = owners.size(); offset-- > 0;)
            owners[offset] = findOwner(gapSlots, firstItem + offset, std::span(owners).subspan(offset + 1));
        for (size_t offset = 0; offset < owners.size(); ++offset) {
            const qsizetype end = getBoundary(firstItem + offset + 1);
            if (offset > 0 && owners[offset]->region && owners[offset] == owners[offset - 1])
                m_alignment.spans.back().end = end;
            else if (owners[offset]->region)
                m_alignment.spans.push_back({owners[offset]->region, getBoundary(firstItem + offset), end});
        }
        for (const BlockSlot& slot : gapSlots)
            if (slot.region && !std::ranges::contains(owners, &slot))
                m_alignment.spans.push_back({slot.region, getBoundary(firstItem), getBoundary(firstItem)});
    }

    /// The offset that separates the statement at `itemIndex` from the previous one, which keeps any `#endif`.
    qsizetype getBoundary(size_t itemIndex) const
    {
        constexpr QByteArrayView directive("#endif");
        const SourceSyntax& submitted = m_input.submitted;
        const size_t lastToken = itemIndex == 0 ? m_openingToken : m_items[itemIndex - 1].range.end - 1;
        const qsizetype offset = submitted.getEndOffset(lastToken);
        const qsizetype directiveOffset = submitted.text()
                                              .sliced(offset, submitted.getBeginOffset(lastToken + 1) - offset)
                                              .lastIndexOf(directive);
        return directiveOffset < 0 ? offset : offset + directiveOffset + directive.size();
    }

    const AlignmentInput& m_input;
    Alignment& m_alignment;
    std::vector<BlockSlot> m_slots;
    std::vector<SourceItem> m_items;
    size_t m_openingToken;
};

} // namespace

bool AlignmentInput::enclosesAnyRegion(const SourceItem& referenceItem) const
{
    return std::ranges::any_of(
        regions, [&](const TaskRegion& region) { return reference.enclosesRegion(referenceItem, region); });
}

const TaskRegion* AlignmentInput::findMarkedRegion(const SourceItem& submittedItem) const
{
    for (const auto& [referenceRegion, submittedRegion] : markedRegions)
        if (submitted.startsInRegion(submittedItem, *submittedRegion))
            return referenceRegion;
    return nullptr;
}

void alignBlocks(const glsl::Node& referenceBlock, const glsl::Node& submittedBlock, const AlignmentInput& input,
                 Alignment& alignment)
{
    BlockAligner(referenceBlock, submittedBlock, input, alignment).align();
}

} // namespace lampwork
