#include "core/base/Translate.h"
#include "editors/draws/DrawsPage.h"
#include "editors/inspector/pages/CommonRows.h"

#include <QMenu>

namespace lampwork {
namespace {

void setBuffer(Document& document, const QString& name, const std::optional<BufferConfig>& config)
{
    document.changePreset(Tr::tr("Change buffer %1").arg(name), [&](Preset& preset) {
        if (config)
            preset.buffers[name] = *config;
        else
            preset.buffers.erase(name);
    });
}

Row createBufferRow(InspectorModel& inspectorModel, const QString& name)
{
    Document& document = inspectorModel.document();
    if (!document.preset().buffers.contains(name))
        return {.label = name,
                .fieldFactory = makeButtonField(Tr::tr("Add buffer"),
                                                [&document, name] { setBuffer(document, name, BufferConfig()); }),
                .layoutHash = 1,
                .getStatus = [] { return RowStatus{Tr::tr("unbound")}; }};

    const auto findExplicitSize = [&document, name] {
        const auto found = document.preset().buffers.find(name);
        return found == document.preset().buffers.end() ? std::nullopt : found->second.byteCount;
    };
    const Accessor<NumberList> size{
        [&inspectorModel, name, findExplicitSize] {
            const std::map<QString, BufferFormat>& buffers = inspectorModel.preview().frameResult().buffers;
            return NumberList{
                double(findExplicitSize().value_or(buffers.contains(name) ? int(buffers.at(name).byteCount) : 0))};
        },
        [&document, name](const NumberList& numbers) {
            setBuffer(document, name, BufferConfig{int(numbers.front())});
        }};
    NumberScale scale = NumberScale::makeInteger(4, int(limits::maxBufferBytes));
    scale.step = 16;
    return {
        .label = name,
        .fieldFactory = makeVectorField(size, scale),
        .tooltip = Tr::tr("The size in bytes of the buffer behind the storage blocks of this name."),
        .getStatus =
            [findExplicitSize] {
                return RowStatus{findExplicitSize() ? Tr::tr("bytes") : Tr::tr("bytes, from the block")};
            },
        .populateMenu =
            [&document, name, findExplicitSize](QMenu& menu) {
                menu.addAction(Tr::tr("Reset"), [&document, name] { setBuffer(document, name, BufferConfig()); })
                    ->setEnabled(findExplicitSize().has_value());
                menu.addAction(Tr::tr("Remove"), [&document, name] { setBuffer(document, name, std::nullopt); });
            }};
}

} // namespace

Rows createBufferRows(InspectorModel& inspectorModel)
{
    auto names = inspectorModel.preset().buffers | std::views::keys | std::ranges::to<std::set>();
    for (const PlannedDraw& draw : inspectorModel.preview().frameResult().draws)
        for (const glsl::StorageBlock& block : draw.getProgram().storageBlocks)
            names.insert(block.name);
    Rows rows;
    for (const QString& name : names)
        rows.push_back(createBufferRow(inspectorModel, name));
    return rows;
}

} // namespace lampwork
