#include "core/grading/values/SampleDecoding.h"

#include "core/grading/values/ValueInstrumenter.h"

#include <bit>

namespace lampwork {
namespace {

constexpr size_t maxSampledRowCount = 4096;

float unpackSample(QRgb pixel)
{
    return std::bit_cast<float>(pixel << 8);
}

float toSample(double value)
{
    return std::isfinite(value) ? float(value) : INFINITY;
}

void appendBufferSamples(const debugger::BufferContents& contents, const debugger::BufferNode& node,
                         ChannelSamples& samples)
{
    constexpr size_t maxSampleCount = 64 * maxSampledRowCount;
    if (const std::optional<debugger::TraceValue> value = contents.readValue(node)) {
        samples.append_range(value->numbers | std::views::transform(toSample));
        return;
    }
    const int count = contents.countChildren(node);
    for (int index = 0; index < count && samples.size() < maxSampleCount; index += int(computeSampleStride(count)))
        appendBufferSamples(contents, contents.getChild(node, index), samples);
}

/// The words of each row of `layout` that hold `channel`, with their types.
std::vector<std::pair<int, glsl::BaseType>> findChannelWords(const debugger::CaptureLayout& layout,
                                                             const ValueChannel& channel, int firstComponent)
{
    std::vector<std::pair<int, glsl::BaseType>> words;
    const auto findOutput = [&](const QString& name) {
        return std::ranges::find(layout.outputs, name, [](const debugger::CapturedOutput& output) {
            return output.value.name.section('.', -1).section('[', 0, 0);
        });
    };
    if (const auto output = findOutput(channel.name);
        channel.kind == ChannelKind::Output && output != layout.outputs.end())
        for (int word = 0; word < output->countWords(); ++word)
            words.emplace_back(output->firstWord + word, output->value.type.base);
    for (int component = firstComponent; component < firstComponent + channel.componentCount; ++component)
        if (const auto output = findOutput(getSumOutputName(component / 4)); output != layout.outputs.end())
            words.emplace_back(output->firstWord + component % 4, glsl::BaseType::Float);
    return words;
}

} // namespace

ChannelSamples decodeFragmentSamples(const QImage& image, const ValueChannel& channel, int firstComponent,
                                     int componentCount)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           size_t(image.width()) * image.height());
    if (channel.kind == ChannelKind::Check) {
        float state = 0;
        for (const QRgb pixel : pixels)
            state = std::fmax(state, unpackSample(pixel));
        return {state};
    }
    ChannelSamples samples;
    const int width = image.width();
    for (int y = 0; y < image.height() / 2; ++y) {
        const QRgb* row = &pixels[size_t(image.height() - 1 - 2 * y) * width];
        for (int x = 0; x < width / 2; ++x) {
            const int component = getInterleavedComponent(x, y, componentCount) - firstComponent;
            if (component < 0 || component >= channel.componentCount)
                continue;
            const float sample = unpackSample(row[2 * x]);
            samples.push_back(channel.isClamped && std::isfinite(sample) ? std::clamp(sample, 0.0F, 1.0F) : sample);
        }
    }
    return samples;
}

ChannelSamples decodeVertexSamples(const debugger::StageCapture& capture, const ValueChannel& channel,
                                   int firstComponent)
{
    const auto words = findChannelWords(*capture.layout, channel, firstComponent);
    const bool isCheck = channel.kind == ChannelKind::Check;
    const bool needsAllRows = isCheck || (channel.stage == Stage::Geometry && channel.kind == ChannelKind::Output);
    const size_t rowCount = capture.countRows();
    const size_t stride = needsAllRows ? 1 : computeSampleStride(rowCount);
    ChannelSamples samples;
    for (size_t row = 0; row < rowCount; row += stride) {
        double squaredLength = 0;
        for (const auto& [word, base] : words) {
            const auto value = float(debugger::decodeNumber(capture.getRow(row)[word], base));
            samples.push_back(toSample(value));
            squaredLength += double(value) * value;
        }
        if (channel.isDirection && std::isnormal(squaredLength))
            for (float& sample : std::span(samples).last(words.size()))
                sample = float(sample / std::sqrt(squaredLength));
    }
    if (isCheck)
        return {samples.empty() ? 0 : std::ranges::max(samples)};
    return samples;
}

size_t computeSampleStride(size_t count)
{
    return (count / maxSampledRowCount) | 1;
}

ChannelSamples decodeInvocationSamples(std::span<const float> report, const ValueChannel& channel,
                                       int firstComponent, int componentCount)
{
    if (channel.kind == ChannelKind::Check)
        return {report[firstComponent]};
    ChannelSamples samples;
    for (const auto invocation : report.subspan(componentCount) | std::views::chunk(componentCount))
        samples.append_range(std::span(invocation).subspan(firstComponent, channel.componentCount) |
                             std::views::transform(toSample));
    return samples;
}

ChannelSamples decodeBufferSamples(const debugger::BufferContents& contents)
{
    ChannelSamples samples;
    appendBufferSamples(contents, contents.getRoot(), samples);
    return samples;
}

} // namespace lampwork
