#include "tests/core/document/RandomProjectGenerator.h"

namespace lampwork::test {

QString RandomProjectGenerator::generateText()
{
    static const QStringList fragments{"a", "빛", "😀", "\n", "\"",  "\\",  "\t",
                                       " ", "{",  "]",  ",",  "[1]", "nan", "%1"};
    QString result;
    for (int count = generateInt(8); count > 0; --count)
        result += fragments[generateInt(int(fragments.size()))];
    return result;
}

float RandomProjectGenerator::generateFloat()
{
    return generateBool() ? float(generateInt(9) - 4)
                          : std::ldexp(float(m_random.generateDouble() - 0.5), generateInt(80) - 40);
}

Transform RandomProjectGenerator::generateTransform()
{
    return generateBool() ? Transform{generateVector(), glm::quat(generateVector()), generateVector()}
                          : Transform();
}

UniformValueMap RandomProjectGenerator::generateOverrideValues()
{
    UniformValueMap result;
    for (int count = generateInt(12); count > 0; --count)
        result[generateText()].push_back(generateBool() ? m_random.generateDouble() : generateFloat());
    return result;
}

UniformOverrides RandomProjectGenerator::generateUniformOverrides(const TestDirectory& scratch)
{
    UniformOverrides result{generateOverrideValues()};
    if (generateBool())
        result.bindings[generateText()] = generateText();
    if (generateBool())
        result.subroutines[generateText()] = generateText();
    for (int count = generateInt(3); count > 0; --count) {
        const QString path = scratch.getPath(generateBool() ? "images/빛 1.png" : "a.png");
        const std::array<ImageSource, 5> images{{{},
                                                 {"tiles"},
                                                 {{}, path, {}, {path}},
                                                 {{}, {}, QStringList(6, path)},
                                                 {.layerPaths = QStringList(3, path)}}};
        result.textures[generateText()] = {
            images[generateInt(5)],
            {TextureFilter(generateInt(3)), TextureWrap(generateInt(3)), generateBool(), generateBool()},
            generateBool()};
    }
    return result;
}

Model RandomProjectGenerator::generateModel(const TestDirectory& scratch)
{
    Model result{{ShapeMesh{Shape(generateInt(8)), generateBool() ? std::optional(generateInt(9)) : std::nullopt,
                            generateBool()},
                  1 + generateInt(3)},
                 generateTransform()};
    if (generateBool())
        result.mesh.source = FileMesh{scratch.getPath("models/fox.glb")};
    else if (generateBool())
        result.mesh.source =
            PointsMesh{{{generateVector(), generateFloat()}, {generateFloat(), generateFloat(), 0, 1}}};
    if (generateBool())
        result.pose = {generateText(),
                       generateBool(),
                       {{generateText(), {generateTransform()}}, {"typed", {{}, generateTransform().toMatrix()}}}};
    return result;
}

SourceId RandomProjectGenerator::generateSource(Project& project, const TestDirectory& scratch)
{
    if (!project.sources.empty() && generateBool())
        return SourceId(1 + generateInt(int(project.sources.size())));
    const QString name = QString("shaders/%1.glsl").arg(project.sources.size());
    return project.addSource({.path = generateBool() ? scratch.writeFile(name, "") : QString(),
                              .text = generateText().toUtf8(),
                              .baseVersion = computeVersion("")});
}

DrawConfig RandomProjectGenerator::generateDraw(Project& project, const TestDirectory& scratch)
{
    DrawConfig result{.name = generateBool() ? "twin" : generateText(),
                      .isDisabled = generateBool(),
                      .model = generateModel(scratch)};
    for (const Stage stage : allStages)
        if (!generateBool())
            result.stages[stage] = {generateSource(project, scratch), !generateBool(),
                                    QStringList(generateInt(2), scratch.getPath("b.glsl"))};
    if (generateBool())
        result.fallback = {generateSource(project, scratch), 1 + generateInt(9)};
    result.patch = {1 + generateInt(32), {generateVector(), generateFloat()}, generateVector()};
    result.state = {DepthMode(generateInt(3)), CullMode(generateInt(3)), BlendMode(generateInt(4)),
                    CompareFunction(generateInt(8))};
    if (result.state.blendMode == BlendMode::Custom)
        result.state.customBlend = {.source = BlendFactor(generateInt(19)),
                                    .equation = BlendEquation(generateInt(5)),
                                    .destinationAlpha = BlendFactor(generateInt(19)),
                                    .constantColor = {generateVector(), 1}};
    const auto generateOperations = [&] {
        return StencilOperations{StencilOperation(generateInt(8)), StencilOperation(generateInt(8)),
                                 StencilOperation(generateInt(8))};
    };
    if (generateBool())
        result.state.stencil = {
            generateOperations(), CompareFunction(generateInt(8)),
            generateInt(256),     generateInt(256),
            generateInt(256),     generateBool() ? std::optional(generateOperations()) : std::nullopt};
    result.state.writesColor = generateBool();
    result.viewpoint = Viewpoint(generateInt(4));
    result.instanceCount = generateInt(3);
    if (generateBool())
        result.topology = InputTopology(generateInt(8));
    if (generateBool())
        result.dispatch = {1 + generateInt(9), 1, 1 + generateInt(9)};
    for (int targetCount = generateInt(3); targetCount > 0; --targetCount)
        result.renderTargets.push_back(
            {.name = "t" + generateText(),
             .kind = RenderTargetKind(generateInt(4)),
             .size = generateBool() ? std::optional(glm::ivec2(1 + generateInt(99), 7)) : std::nullopt,
             .format = generateBool() ? std::optional(PixelFormat(generateInt(40))) : std::nullopt,
             .hasMipmaps = generateBool()});
    if (!result.renderTargets.empty() && generateBool())
        result.renderTargets.emplace_back();
    if (generateBool())
        result.unknownKeys = {{{"patch", "future"}, generateText()}};
    return result;
}

Project RandomProjectGenerator::generateProject(const TestDirectory& scratch)
{
    Project result;
    Preset& preset = result.preset;
    preset = {generateText(), generateText(), {}, generateUniformOverrides(scratch)};
    const int drawCount = 1 + generateInt(4);
    for (int index = 0; index < drawCount; ++index) {
        preset.draws.push_back(generateDraw(result, scratch));
        if (drawCount > 1)
            preset.draws.back().uniforms = generateUniformOverrides(scratch);
        if (index > 0 && generateBool())
            preset.draws.back().modelOwnerName = preset.draws.front().name;
    }
    if (generateBool()) {
        preset.lights.point = {generateVector(), 1 + std::abs(generateFloat()), generateVector()};
        preset.lights.directional[generateInt(3)] = {generateVector(), generateVector()};
        preset.backgroundColor = {generateVector(), generateFloat()};
        result.view = {{generateFloat(), generateFloat(), float(1 + generateInt(170)), generateVector(),
                        1 + std::abs(generateFloat())},
                       generateFloat()};
    }
    if (generateBool())
        preset.teaching = {{{generateText(),
                             result.view.camera,
                             generateFloat(),
                             preset.lights,
                             generateOverrideValues(),
                             {{}, generateOverrideValues()}}},
                           {generateText()},
                           {{generateText(),
                             generateText(),
                             double(generateInt(9)),
                             GradingMode(generateInt(3)),
                             {generateText(), generateText()},
                             {generateText()}}},
                           {generateText()},
                           generateText()};
    if (generateBool())
        preset.unknownKeys = {{{"future"}, generateFloat()}};
    return result;
}

} // namespace lampwork::test
