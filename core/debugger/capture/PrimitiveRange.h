#pragma once

// Addresses the input primitives of a draw call: its patches, or else its points, lines or triangles. They are
// numbered from 0 across all the batches of the first instance, then across those of the second, and so on.

#include "core/glsl/Program.h"
#include "core/ipc/Request.h"

namespace lampwork::debugger {

struct PrimitiveRange {
    quint32 first = 0;
    quint32 count = 0;

    bool operator==(const PrimitiveRange&) const = default;
};

/// Converts between the number of an input primitive and what the user sees: an instance, and an index within it.
struct PrimitiveNumbering {
    quint32 countPerInstance = 0;
    int instanceCount = 1;

    bool isInstanced() const { return instanceCount > 1; }
    quint32 getTotalCount() const;
    int getInstance(quint32 number) const { return countPerInstance > 0 ? int(number / countPerInstance) : 0; }
    quint32 getIndex(quint32 number) const
    {
        return isInstanced() && countPerInstance > 0 ? number % countPerInstance : number;
    }
    quint32 getNumber(int instance, quint32 index) const { return instance * countPerInstance + index; }
    /// Returns "5", or "5 of instance 2".
    QString formatIndex(quint32 index, int instance) const;
    QString formatNumber(quint32 number) const { return formatIndex(getIndex(number), getInstance(number)); }
};

PrimitiveNumbering getPrimitiveNumbering(const DrawCall& call);
inline quint32 countInputPrimitives(const DrawCall& call)
{
    return getPrimitiveNumbering(call).getTotalCount();
}

/// Whether one batch of the result can have several instances.
enum class InstanceMerging { Off, On };

/// Returns the parts of the batches of `call` that cover `range`, in the order of their numbers.
std::vector<Batch> selectBatches(const DrawCall& call, PrimitiveRange range,
                                 InstanceMerging merging = InstanceMerging::Off);
/// The inverse of selectBatches(), for the first instance of a part of one batch.
PrimitiveRange findPrimitiveRange(const DrawCall& call, const Batch& part);
/// The gl_PrimitiveID of the primitive at `index`, which restarts in each batch and each instance.
quint32 computePrimitiveId(const DrawCall& call, quint32 index);

/// False if a stage of `program` reads gl_PrimitiveID, which would restart at 0 in each part of a batch.
bool canSplitBatches(const glsl::Program& program);
/// The smallest range that gives `program` the same values for the primitive at `index` as `call` does.
PrimitiveRange isolatePrimitive(const glsl::Program& program, const DrawCall& call, quint32 index);

} // namespace lampwork::debugger
