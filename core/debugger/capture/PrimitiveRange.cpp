#include "core/debugger/capture/PrimitiveRange.h"

#include "core/base/Translate.h"
#include "core/glsl/semantic/TranslationUnit.h"

namespace lampwork::debugger {
namespace {

/// The range of each batch of `call`.
std::vector<PrimitiveRange> computeBatchRanges(const DrawCall& call)
{
    std::vector<PrimitiveRange> ranges;
    quint32 first = 0;
    for (const Batch& batch : call.batches)
        first += ranges.emplace_back(first, batch.vertexCount / call.assembly.countVerticesPerPrimitive()).count;
    return ranges;
}

} // namespace

quint32 PrimitiveNumbering::getTotalCount() const
{
    return quint32(std::min<qint64>(qint64(countPerInstance) * instanceCount, UINT_MAX));
}

QString PrimitiveNumbering::formatIndex(quint32 index, int instance) const
{
    return isInstanced() ? Tr::tr("%1 of instance %2").arg(index).arg(instance) : QString::number(index);
}

PrimitiveNumbering getPrimitiveNumbering(const DrawCall& call)
{
    const std::vector<PrimitiveRange> ranges = computeBatchRanges(call);
    return {ranges.empty() ? 0 : ranges.back().first + ranges.back().count, call.instanceCount};
}

std::vector<Batch> selectBatches(const DrawCall& call, PrimitiveRange range, InstanceMerging merging)
{
    const quint32 primitiveSize = call.assembly.countVerticesPerPrimitive();
    const std::vector<PrimitiveRange> batchRanges = computeBatchRanges(call);
    const PrimitiveNumbering numbering = getPrimitiveNumbering(call);
    const auto end = quint32(std::min<qint64>(qint64(range.first) + range.count, numbering.getTotalCount()));
    std::vector<Batch> parts;
    for (quint32 number = range.first; number < end;) {
        const quint32 index = numbering.getIndex(number);
        const auto batchRange = std::ranges::find_if(batchRanges, [&](const PrimitiveRange& candidate) {
            return index < candidate.first + candidate.count;
        });
        const quint32 offset = index - batchRange->first;
        const quint32 count = std::min(batchRange->count - offset, end - number);
        const bool mergesInstances = merging == InstanceMerging::On && count == numbering.countPerInstance;
        Batch& part = parts.emplace_back(call.batches[batchRange - batchRanges.begin()]);
        part.firstVertex += offset * primitiveSize;
        part.vertexCount = count * primitiveSize;
        part.instances = {numbering.getInstance(number), mergesInstances ? int((end - number) / count) : 1};
        number += count * part.instances->count;
    }
    return parts;
}

PrimitiveRange findPrimitiveRange(const DrawCall& call, const Batch& part)
{
    const quint32 primitiveSize = call.assembly.countVerticesPerPrimitive();
    for (const auto& [batch, batchRange] : std::views::zip(call.batches, computeBatchRanges(call)))
        if (part.firstVertex >= batch.firstVertex && part.firstVertex < batch.firstVertex + batch.vertexCount)
            return {getPrimitiveNumbering(call).getNumber(
                        call.getInstances(part).first,
                        batchRange.first + (part.firstVertex - batch.firstVertex) / primitiveSize),
                    part.vertexCount / primitiveSize};
    return {};
}

quint32 computePrimitiveId(const DrawCall& call, quint32 index)
{
    index = getPrimitiveNumbering(call).getIndex(index);
    for (const PrimitiveRange& batchRange : computeBatchRanges(call))
        if (index < batchRange.first + batchRange.count)
            return index - batchRange.first;
    return 0;
}

bool canSplitBatches(const glsl::Program& program)
{
    return std::ranges::none_of(program.stages.items, [](const auto& stage) {
        const glsl::SharedUnit unit = stage ? stage->getUnit() : nullptr;
        return unit && isRead(unit->getAccess("gl_PrimitiveID") | unit->getAccess("gl_PrimitiveIDIn"));
    });
}

PrimitiveRange isolatePrimitive(const glsl::Program& program, const DrawCall& call, quint32 index)
{
    const quint32 precedingCount = canSplitBatches(program) ? 0 : computePrimitiveId(call, index);
    return {index - precedingCount, precedingCount + 1};
}

} // namespace lampwork::debugger
