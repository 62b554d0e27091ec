// The latency from selecting a large model file to the screen.

#include "bench/Samples.h"
#include "tests/core/workers/importer/GltfWriter.h"
#include "tests/core/workers/importer/ModelWriters.h"

namespace lampwork::bench {
namespace {

void measureManyBones(ResultTable& table)
{
    constexpr int boneCount = 300;
    Mesh mesh = makeShape(Shape::Cylinder, getShapeInfo(Shape::Cylinder).defaultDetail);
    for (int bone = 0; bone < boneCount; ++bone) {
        mesh.skeleton.joints.push_back({QString::number(bone), bone % 10 == 0 ? -1 : bone - 1});
        mesh.skeleton.bones.push_back({bone});
    }
    for (size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        mesh.bones.emplace_back(vertex * boneCount / mesh.positions.size(), 0, 0, 0);
        mesh.weights.emplace_back(1, 0, 0, 0);
    }
    const TestDirectory scratch;
    const FileMesh file{scratch.writeFile("bones.glb", test::GltfWriter(mesh).toGlb())};
    TestWindow window({"lesson:skinning"}, {512, 512});
    window->preview().setPlaying(false);
    table.addTime("300 bones: the file → pixels",
                  measureChangeLatency(window, [&](Preset& preset) { preset.setMesh(0, {file}); }));
    table.addTime("300 bones: a bone moved → pixels", measureMedian(7, [&](int trialIndex) {
                      return measureChangeLatency(window, [&](Preset& preset) {
                          preset.getModel(0).pose.joints["150"].offset.translation.x = 0.1F * float(trialIndex + 1);
                      });
                  }));
    table.addValue("300 bones: uploads when a bone moves", window->preview().frameResult().uploadCount, "", 0);
}

void measureMorphTarget(ResultTable& table)
{
    const Mesh mesh = createTorusMesh(100'000);
    test::GltfWriter writer(mesh);
    writer.setPrimitiveProperty(0, "targets",
                                QJsonArray{QJsonObject{{"POSITION", writer.addAccessor(mesh.normals, "VEC3")}}});
    writer.addAnimation(0, "weights", writer.addAccessor(std::vector{0.1F, 0.1F}, "SCALAR"));
    const TestDirectory scratch;
    const FileMesh file{scratch.writeFile("morph.glb", writer.toGlb())};
    TestWindow window({"lesson:normal-map"}, {512, 512});
    window->preview().setPlaying(false);
    measureChangeLatency(window, [&](Preset& preset) { preset.setMesh(0, {file}); });
    table.addTime(QString("%L1 triangles: a morph weight → pixels").arg(mesh.indices.size() / 3),
                  measureMedian(7, [&](int trialIndex) {
                      return measureChangeLatency(window, [&](Preset& preset) {
                          preset.getModel(0).pose.clipName = trialIndex % 2 == 0 ? "" : "clip";
                      });
                  }));
}

void measureManyTriangles(ResultTable& table, const Mesh& mesh, const QString& name, const QString& format)
{
    constexpr int trialCount = 3;
    const TestDirectory scratch;
    const FileMesh file{scratch.writeFile(name, test::serializeModel(name, mesh))};
    const QString labelPrefix = QString("%L1 triangles in %2: ").arg(mesh.indices.size() / 3).arg(format);
    const double assimpTime = measureMedian(trialCount, [&](int) { return measureBaseline({file.path}); });
    std::optional<TestWindow> window;
    const double loadTime = measureMedian(trialCount, [&](int) {
        return measureChangeLatency(window.emplace(QStringList("lesson:normal-map"), QSize(512, 512)),
                                    [&](Preset& preset) { preset.setMesh(0, {file}); });
    });
    if (!window || (*window)->preview().frameResult().getPrimitiveCount() != mesh.indices.size() / 3)
        qFatal("The mesh was not rendered");
    table.addRatio(labelPrefix + "the file → pixels", loadTime, assimpTime, "Assimp", 1.5);
    if (format != "GLB")
        return;
    table.addTime(labelPrefix + "light → pixels", measureChangeLatency(*window, [](Preset& preset) {
                      preset.lights.point.position = glm::vec3(3);
                  }));
    table.addValue(labelPrefix + "uploads when the light moves", (*window)->preview().frameResult().uploadCount, "",
                   0);
}

} // namespace

void measureModels(ResultTable& table)
{
    measureManyBones(table);
    measureMorphTarget(table);
    const Mesh mesh = createTorusMesh(1'000'000);
    for (const auto& [name, format] : {std::pair("model.glb", "GLB"),
                                       {"model.obj", "OBJ"},
                                       {"model.fbx", "FBX"},
                                       {"model.dae", "DAE"},
                                       {"binary.ply", "binary PLY"},
                                       {"binary.stl", "binary STL"}})
        measureManyTriangles(table, mesh, name, format);
}

} // namespace lampwork::bench
