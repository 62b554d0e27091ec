#include "core/debugger/storage/BufferReading.h"

#include "core/base/Translate.h"
#include "core/glsl/reflection/StageInterface.h"

namespace lampwork::debugger {
namespace {

struct BlockDeclaration {
    glsl::SharedUnit unit;
    const glsl::Symbol* instance = nullptr;
    StorageLayout layout;
};

std::optional<BlockDeclaration> findBlockDeclaration(const PlannedDraw& draw, const QString& blockName)
{
    if (!draw.call)
        return std::nullopt;
    const Build& build = *draw.activeBuild;
    const auto block = std::ranges::find(build.program.storageBlocks, blockName, &glsl::StorageBlock::name);
    if (block == build.program.storageBlocks.end())
        return std::nullopt;
    const auto layout = std::ranges::find(build.storageLayouts, block->driverName.toUtf8(), &StorageLayout::name);
    if (layout == build.storageLayouts.end())
        return std::nullopt;
    for (const std::optional<glsl::CompiledStage>& stage : build.program.stages.items)
        if (const glsl::SharedUnit unit = stage ? stage->getUnit() : nullptr)
            for (const glsl::Symbol* variable : findInterfaceVariables(*unit, glsl::Storage::Buffer))
                if (glsl::toString(getLinkName(*variable)) == block->driverName.section('[', 0, 0))
                    return BlockDeclaration{unit, variable, *layout};
    return std::nullopt;
}

} // namespace

QStringList listStorageBlocks(const FramePlan& plan)
{
    return plan.buffers | std::views::keys | std::ranges::to<QStringList>();
}

Result<std::shared_ptr<const BufferContents>> readBufferContents(DebugSession& session, const QString& blockName,
                                                                 std::optional<int> writerIndex)
{
    const FramePlan& plan = session.plan();
    std::optional<BlockDeclaration> declaration =
        findBlockDeclaration(plan.draws[writerIndex.value_or(session.job().selectedDrawIndex)], blockName);
    for (const PlannedDraw& draw : plan.draws)
        if (!declaration)
            declaration = findBlockDeclaration(draw, blockName);
    if (!declaration || !plan.buffers.contains(blockName))
        return makeFailure({}, Tr::tr("no shader uses the storage block %1").arg(blockName));
    return session.readBuffer(blockName, writerIndex).transform([&](const BufferData& data) {
        return std::make_shared<const BufferContents>(declaration->unit, *declaration->instance,
                                                      declaration->layout, data);
    });
}

} // namespace lampwork::debugger
