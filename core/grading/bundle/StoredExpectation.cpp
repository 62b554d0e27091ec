#include "core/grading/bundle/StoredExpectation.h"

#include "core/engine/export/ImageEncoding.h"

#include <QJsonArray>
#include <QtEndian>

namespace lampwork {
namespace {

constexpr int maxStoredComponentCount = 16;

QJsonObject storeChannel(const ValueChannel& channel)
{
    return {{"kind", int(channel.kind)},
            {"draw", channel.drawIndex},
            {"stage", getStageKey(channel.stage)},
            {"key", QString(channel.key)},
            {"name", channel.name},
            {"components", channel.componentCount},
            {"clamped", channel.isClamped},
            {"direction", channel.isDirection}};
}

std::optional<ValueChannel> loadChannel(const QJsonValue& json, const Preset& preset)
{
    const auto* stage = std::ranges::find_if(
        allStages, [&](Stage other) { return getStageKey(other) == json["stage"].toString(); });
    const int kind = json["kind"].toInt(-1);
    const int drawIndex = json["draw"].toInt(-1);
    const int componentCount = json["components"].toInt(-1);
    if (stage == allStages.end() || kind < 0 || kind > int(ChannelKind::Buffer) || drawIndex < 0 ||
        drawIndex >= std::ssize(preset.draws) || componentCount < int(*stage == Stage::Fragment) ||
        componentCount > maxStoredComponentCount)
        return std::nullopt;
    return ValueChannel{ChannelKind(kind),
                        drawIndex,
                        *stage,
                        json["key"].toString().toUtf8(),
                        json["name"].toString(),
                        componentCount,
                        json["clamped"].toBool(),
                        json["direction"].toBool()};
}

/// Little-endian floats, compressed.
QByteArray encodeSamples(const ChannelSamples& samples)
{
    QByteArray bytes(std::ssize(samples) * qsizetype(sizeof(float)), Qt::Uninitialized);
    qToLittleEndian<float>(samples.data(), std::ssize(samples), bytes.data());
    return qCompress(bytes);
}

ChannelSamples decodeSamples(const QByteArray& compressed)
{
    const QByteArray bytes = compressed.isEmpty() ? QByteArray() : qUncompress(compressed);
    ChannelSamples samples(bytes.size() / sizeof(float));
    qFromLittleEndian<float>(bytes.constData(), std::ssize(samples), samples.data());
    return samples;
}

QJsonObject storeRenderedView(const RenderedView& view, const CheckFileWriter& writeFile)
{
    const auto storeImage = [&](const QImage& image) {
        return image.isNull() ? QString() : writeFile(encodePng(image), "png");
    };
    QJsonArray values;
    for (const ChannelSamples& samples : view.values)
        values << (samples.empty() ? QString() : writeFile(encodeSamples(samples), "floats"));
    return {{"picture", storeImage(view.image)},
            {"wireframe", storeImage(view.wireframe)},
            {"primitives", qint64(view.primitiveCount)},
            {"values", values}};
}

std::optional<RenderedView> loadRenderedView(const QJsonValue& json, size_t channelCount,
                                             const CheckFileReader& readFile)
{
    const auto loadImage = [&](const QJsonValue& name) {
        return QImage::fromData(readFile(name.toString()), "PNG").convertToFormat(QImage::Format_RGB32);
    };
    RenderedView view{loadImage(json["picture"]), loadImage(json["wireframe"]),
                      quint64(json["primitives"].toInteger())};
    for (const QJsonValue name : json["values"].toArray()) {
        view.values.push_back(decodeSamples(readFile(name.toString())));
        if (view.values.back().empty() != name.toString().isEmpty())
            return std::nullopt;
    }
    const QSize size(testViewSize.x, testViewSize.y);
    const bool isValid = view.image.size() == size && (view.wireframe.isNull() || view.wireframe.size() == size) &&
                         view.values.size() == channelCount;
    return isValid ? std::optional(view) : std::nullopt;
}

} // namespace

QJsonObject storeExpectation(const TaskExpectation& expectation, const CheckFileWriter& writeFile)
{
    QJsonArray solutions;
    for (const RenderedViews& renderedViews : expectation.solutions) {
        QJsonArray views;
        for (const RenderedView& view : renderedViews)
            views << storeRenderedView(view, writeFile);
        solutions << QJsonValue(views);
    }
    QJsonArray channels;
    for (const ValueChannel& channel : expectation.channels)
        channels << storeChannel(channel);
    QJsonArray constants;
    for (const FreeConstant& constant : expectation.freeConstants)
        constants << QJsonObject{{"name", constant.name},
                                 {"min", constant.range.min},
                                 {"max", constant.range.max},
                                 {"saved", constant.savedValue},
                                 {"initial", constant.initialValue}};
    QJsonObject undefinedCounts;
    for (const auto& [kind, count] : expectation.solutionUndefinedCounts.value_or(UndefinedCounts()))
        undefinedCounts[QString::number(kind)] = count;
    return {{"needs", QJsonArray::fromStringList(expectation.requiredTasks)},
            {"solutions", solutions},
            {"inScene", expectation.isInScene},
            {"channels", channels},
            {"free", constants},
            {"undefined", undefinedCounts}};
}

std::optional<TaskExpectation> loadExpectation(const GradingReference& reference, const ExerciseTask& task,
                                               const QJsonValue& json, const CheckFileReader& readFile)
{
    TaskExpectation expectation{task, json["needs"].toVariant().toStringList()};
    expectation.isInScene = json["inScene"].toBool(true);
    expectation.checks = collectChecks(reference, task.name);
    for (const QJsonValue entry : json["channels"].toArray()) {
        const std::optional<ValueChannel> channel = loadChannel(entry, reference.project.preset);
        if (!channel)
            return std::nullopt;
        expectation.channels.push_back(*channel);
    }
    for (const QJsonValue entry : json["free"].toArray())
        expectation.freeConstants.push_back({entry["name"].toString(),
                                             {entry["min"].toDouble(), entry["max"].toDouble()},
                                             entry["saved"].toDouble(),
                                             entry["initial"].toDouble()});
    if (json["undefined"].isObject()) {
        UndefinedCounts& counts = expectation.solutionUndefinedCounts.emplace();
        for (const QString& kind : json["undefined"].toObject().keys())
            counts[kind.toInt()] = json["undefined"][kind].toInt();
    }
    for (const QJsonValue views : json["solutions"].toArray()) {
        RenderedViews& renderedViews = expectation.solutions.emplace_back();
        for (int viewIndex = 0; viewIndex < visibleViewCount; ++viewIndex) {
            std::optional<RenderedView> view =
                loadRenderedView(views[viewIndex], expectation.channels.size(), readFile);
            if (!view)
                return std::nullopt;
            renderedViews.push_back(std::move(*view));
        }
    }
    const bool needsSolution = expectation.isInScene && task.gradingMode != GradingMode::Manual;
    return needsSolution && expectation.solutions.empty() ? std::nullopt : std::optional(expectation);
}

} // namespace lampwork
