#include "core/debugger/capture/StageCapture.h"

namespace lampwork::debugger {

const CapturedOutput* CaptureLayout::findOutput(const QString& name) const
{
    const auto found =
        std::ranges::find_if(outputs, [&](const CapturedOutput& output) { return output.value.name == name; });
    return found == outputs.end() ? nullptr : &*found;
}

std::optional<int> CaptureLayout::findWord(const QByteArrayList& linkKeys) const
{
    for (const QByteArray& key : linkKeys)
        if (wordsByLinkKey.contains(key))
            return wordsByLinkKey[key];
    return std::nullopt;
}

std::vector<CaptureColumn> CaptureLayout::listColumns() const
{
    std::vector<CaptureColumn> columns;
    for (const CapturedOutput& output : outputs) {
        const glsl::Type& type = output.value.type;
        for (int i = 0; i < output.countWords(); ++i) {
            QString name = output.value.name;
            if (output.value.elementCount > 0)
                name += QString("[%1]").arg(i / type.getComponentCount());
            if (type.isMatrix())
                name += QString("[%1]").arg(i / type.rows % type.columns);
            if (type.rows > 1)
                name += QString('.') + "xyzw"[i % type.rows];
            columns.push_back({name, type.base, output.firstWord + i});
        }
    }
    return columns;
}

VertexOrigin StageCapture::getOrigin(size_t row) const
{
    const std::span<const quint32> origin = getRow(row);
    if (layout->stage == Stage::TessEvaluation)
        return {.inputPrimitive = origin[0],
                .tessCoord = glm::uintBitsToFloat(glm::uvec3(origin[1], origin[2], origin[3]))};
    if (layout->stage == Stage::Geometry)
        return {origin[0], origin[1], {}, int(origin[2]), int(origin[3]), {origin[4], origin[5], origin[6]}};
    return {origin[0], origin[1]};
}

TraceValue StageCapture::getValue(size_t row, const CapturedOutput& output) const
{
    TraceValue value = output.value;
    for (const quint32 bits : getRow(row).subspan(output.firstWord, output.countWords()))
        value.numbers.push_back(decodeNumber(bits, value.type.base));
    return value;
}

glm::vec4 StageCapture::getVector(size_t row, const CapturedOutput& output) const
{
    glm::vec4 vector(0, 0, 0, 1);
    for (int i = 0; i < std::min(output.countWords(), 4); ++i)
        vector[i] = float(decodeNumber(getRow(row)[output.firstWord + i], output.value.type.base));
    return vector;
}

glm::vec4 StageCapture::getPosition(size_t row) const
{
    const CapturedOutput* position = layout->findOutput("gl_Position");
    return position ? getVector(row, *position) : glm::vec4(0, 0, 0, 1);
}

size_t StageCapture::findFirstRow(quint32 inputPrimitive) const
{
    const auto rows = std::views::iota(size_t(0), countRows());
    return std::ranges::partition_point(
               rows, [&](size_t row) { return getOrigin(row).inputPrimitive < inputPrimitive; }) -
           rows.begin();
}

bool StageCapture::isProjected(size_t primitive) const
{
    return std::ranges::any_of(std::views::iota(0, verticesPerPrimitive), [&](int i) {
        return std::abs(getPosition(primitive * verticesPerPrimitive + i).w - 1) > 1e-4F;
    });
}

bool StageCapture::isSourcePrimitive(size_t primitive, const VertexOrigin& origin) const
{
    std::array<quint32, 3> keys{};
    for (int i = 0; i < verticesPerPrimitive; ++i) {
        const glm::uvec2 scaled = glm::vec2(getOrigin(primitive * verticesPerPrimitive + i).tessCoord) * 65535.0F;
        keys[i] = scaled.x << 16 | scaled.y;
    }
    return std::ranges::is_permutation(keys, origin.sourceKeys);
}

} // namespace lampwork::debugger
