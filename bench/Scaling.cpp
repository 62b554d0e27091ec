// How the time and memory of `lampwork render` and `lampwork pack` scale with each input size that has a limit.

#include "bench/Samples.h"
#include "tests/core/workers/importer/GltfWriter.h"

#include <QJsonDocument>

namespace lampwork::bench {
namespace {

/// Writes an input of `size`, and returns the arguments that render it.
using InputWriter = QStringList (*)(const TestDirectory& scratch, int size);

QStringList writeSourceLines(const TestDirectory& scratch, int lineCount)
{
    return writeMarkerShaders(scratch, generateMarkerShader(1, generateFunctions(lineCount)));
}

/// The files form include chains of nearly limits::includeDepth.
QStringList writeIncludedFiles(const TestDirectory& scratch, int fileCount)
{
    constexpr int chainDepth = limits::maxIncludeDepth - 2;
    QByteArray rootIncludes;
    for (int i = 0; i < fileCount; ++i) {
        const auto formatInclude = [](int fileIndex) {
            return QString("#include \"part%1.glsl\"\n").arg(fileIndex).toUtf8();
        };
        const bool isChainEnd = i % chainDepth == chainDepth - 1 || i == fileCount - 1;
        scratch.writeFile(QString("part%1.glsl").arg(i),
                          (isChainEnd ? "" : formatInclude(i + 1)) +
                              QString("const float part%1 = 0.5;\n").arg(i).toUtf8());
        rootIncludes += i % chainDepth == 0 ? formatInclude(i) : "";
    }
    return writeMarkerShaders(scratch, generateMarkerShader(1, rootIncludes));
}

QStringList writeMacroUses(const TestDirectory& scratch, int useCount)
{
    QByteArray text = "#define TWICE(x) ((x) + (x))\n#define LEVEL(n) const float level##n = TWICE(TWICE(0.5));\n";
    for (int i = 0; i < useCount; ++i)
        text += "LEVEL(" + QByteArray::number(i) + ")\n";
    return writeMarkerShaders(scratch, generateMarkerShader(1, text));
}

QString writeTestPreset(const TestDirectory& scratch, const QByteArray& fragment, int drawCount, QJsonObject keys)
{
    writeMarkerShaders(scratch, fragment);
    const QJsonObject stages{{"vertex", QJsonObject{{"file", "marked.vert"}}},
                             {"fragment", QJsonObject{{"file", "marked.frag"}}}};
    QJsonArray drawsJson;
    for (int i = 0; i < drawCount; ++i)
        drawsJson.append(QJsonObject{{"stages", stages}});
    keys["format"] = 1;
    keys["draws"] = drawsJson;
    return scratch.writeFile("a.lamp", QJsonDocument(keys).toJson(QJsonDocument::Compact));
}

QStringList writeUniformOverrides(const TestDirectory& scratch, int count)
{
    QByteArray declarations;
    QJsonObject values;
    for (int i = 0; i < count; ++i) {
        declarations += QString("uniform float knob%1; // @range(0, 1)\n").arg(i).toUtf8();
        values[QString("knob%1").arg(i)] = 0.25;
    }
    return {writeTestPreset(scratch, generateMarkerShader(1, declarations), 1, {{"uniforms", values}})};
}

QStringList writeDrawCalls(const TestDirectory& scratch, int drawCount)
{
    return {writeTestPreset(scratch, generateMarkerShader(), drawCount, {})};
}

QStringList writeUnknownKeys(const TestDirectory& scratch, int count)
{
    QJsonObject keys;
    for (int i = 0; i < count; ++i)
        keys[QString("later%1").arg(i, 8, 10, QChar('0'))] = QJsonArray{i, "kept as it is"};
    return {writeTestPreset(scratch, generateMarkerShader(), 1, keys)};
}

QStringList writeNestedJson(const TestDirectory& scratch, int depth)
{
    QJsonObject nested;
    for (int i = 0; i < depth; ++i)
        nested = QJsonObject{{"inner", nested}};
    return {writeTestPreset(scratch, generateMarkerShader(), 1, nested)};
}

QStringList writeTorusModel(const TestDirectory& scratch, int triangleCount)
{
    return {"lesson:normal-map", "--mesh",
            scratch.writeFile("a.glb", test::GltfWriter(createTorusMesh(triangleCount)).toGlb())};
}

QStringList writeTexture(const TestDirectory& scratch, int pixelCount)
{
    createPatternImage(int(std::sqrt(pixelCount))).save(scratch.getPath("a.jpg"));
    return {"lesson:decal", "--texture", "diffuseMap=a.jpg"};
}

QStringList createImageSizeArguments(const TestDirectory& /*scratch*/, int pixelCount)
{
    return {"lesson:blinn-phong", "--size", QString("%1x%1").arg(int(std::sqrt(pixelCount)))};
}

QStringList writeUnusedOverrides(const TestDirectory& scratch, int count)
{
    QJsonObject overrides;
    for (int i = 0; i < count; ++i)
        overrides[QString("absent%1").arg(i, 6, 10, QChar('0'))] = 1;
    return {writeTestPreset(scratch, generateMarkerShader(1), 1, {{"uniforms", overrides}})};
}

QStringList writeConstantTable(const TestDirectory& scratch, int length)
{
    QByteArrayList values;
    for (int i = 0; i < length; ++i)
        values << QByteArray::number(std::sin(i), 'f', 4);
    return writeMarkerShaders(scratch,
                              generateMarkerShader(1, "const float table[] = float[](" + values.join(',') + ");\n",
                                                   "    lit += table[int(gl_FragCoord.x) % table.length()];\n"));
}

struct ScalingCase {
    const char* label;
    int baseSize;
    InputWriter writeInput;
    bool isPacked = false; ///< Measures `pack` if true, otherwise `render`.
};

} // namespace

void measureScaling(ResultTable& table)
{
    const std::vector<ScalingCase> scalingCases{
        {"lines of source", 500, writeSourceLines},
        {"included files", 30, writeIncludedFiles},
        {"uses of a nested macro", 100, writeMacroUses},
        {"overridden uniforms", 100, writeUniformOverrides},
        {"overrides that no stage declares", 300, writeUnusedOverrides},
        {"floats in a constant table", 100, writeConstantTable},
        {"draw calls", 2, writeDrawCalls},
        {"unknown keys in a preset", 1000, writeUnknownKeys},
        {"overridden uniforms, packed", 100, writeUniformOverrides, true},
        {"unknown keys, packed", 1000, writeUnknownKeys, true},
        {"levels of JSON", 10, writeNestedJson},
        {"triangles", 36'000, writeTorusModel},
        {"pixels of a texture", 1'000'000, writeTexture},
        {"pixels of an image", 480'000, createImageSizeArguments},
    };
    for (const ScalingCase& scalingCase : scalingCases) {
        std::vector<ResourceUsage> usages;
        for (const int factor : {1, 10, 100}) {
            const TestDirectory scratch;
            const QStringList inputs = scalingCase.writeInput(scratch, scalingCase.baseSize * factor);
            usages.push_back(measureCommandUsage((scalingCase.isPacked ? QStringList{"pack", "-o", "b.lamp"}
                                                                       : QStringList{"render", "-o", "a.png"}) +
                                                     inputs,
                                                 scratch));
        }
        table.addGrowth(QString("%L1 %2, × 10, × 100").arg(scalingCase.baseSize).arg(scalingCase.label), usages,
                        10);
    }
}

} // namespace lampwork::bench
