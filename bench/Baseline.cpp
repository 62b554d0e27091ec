// lampwork-floor: the baseline time of the libraries without Lampwork. Prints milliseconds.
//   lampwork-floor        the driver compiles and renders an uncached fragment shader, at 512x512
//   lampwork-floor A.frag the driver renders another frame of that shader
//   lampwork-floor FILE   Assimp reads a model, and generates missing normals, UVs and tangents

#include "core/workers/renderer/GlContext.h"
#include "core/workers/renderer/GlFramebuffer.h"
#include "core/workers/renderer/GlProgram.h"

#include <QElapsedTimer>
#include <QFile>
#include <QRandomGenerator>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <cstdio>

namespace lampwork {
namespace {

constexpr auto baselineVertexShader = R"(#version 400 core
out vec3 position;
void main() {
    position = vec3(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.5);
    gl_Position = vec4(position, 1.0);
})";

constexpr auto baselineFragmentShader = R"(#version 400 core
in vec3 position;
out vec4 color;
void main() {
    vec3 normal = normalize(position);
    vec3 light = normalize(vec3(2.0, 3.0, 6.0) - position);
    vec3 halfway = normalize(light + normalize(vec3(0.0, 0.0, 3.0) - position));
    vec3 diffuse = vec3(%1, 0.5, 0.1) * max(dot(normal, light), 0.0);
    color = vec4(diffuse + pow(max(dot(normal, halfway), 0.0), 40.0), 1.0);
})";

/// Returns the median time of `renderFrame`, which is given a bound 512x512 framebuffer.
std::optional<double> measureDriverTime(const std::function<void()>& renderFrame)
{
    qputenv("GALLIVM_PERF", ""); // Use the driver's default settings.
    if (!gl::createContext({}, CodeOptimization::On))
        return std::nullopt;
    gl::Surface surface({{512, 512}});
    gl::Framebuffer framebuffer({&surface});
    framebuffer.bindForDrawing({}, 0);
    const gl::VertexArray vertices;
    std::array<double, 15> times{};
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        renderFrame();
        time = double(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

gl::Program linkProgram(const QByteArray& fragmentSource)
{
    const gl::Shader vertex(Stage::Vertex, baselineVertexShader);
    const gl::Shader fragment(Stage::Fragment, fragmentSource);
    return gl::Program(PerStage<const gl::Shader*>{{&vertex, nullptr, nullptr, nullptr, &fragment}});
}

void drawFrame(gl::Program& program)
{
    program.use(1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glFinish();
}

std::optional<double> measureDriverBaseline()
{
    return measureDriverTime([] {
        gl::Program program = linkProgram(
            QString(baselineFragmentShader).arg(QRandomGenerator::global()->generateDouble(), 0, 'f', 8).toUtf8());
        drawFrame(program);
    });
}

std::optional<double> measurePlaybackBaseline(const QString& path)
{
    QFile file(path);
    std::optional<gl::Program> program;
    return file.open(QIODevice::ReadOnly) ? measureDriverTime([&] {
        drawFrame(program ? *program : program.emplace(linkProgram(file.readAll())));
    })
                                          : std::nullopt;
}

/// Assimp generates tangents only for meshes with UVs, and UVs only for a material that specifies a mapping.
void requestUvGeneration(const aiScene& scene)
{
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        const int planarMapping = aiTextureMapping_PLANE;
        if (!mesh->HasTextureCoords(0))
            scene.mMaterials[mesh->mMaterialIndex]->AddProperty(&planarMapping, 1, AI_MATKEY_MAPPING_DIFFUSE(0));
    }
}

std::optional<double> measureImporterBaseline(const char* path)
{
    QElapsedTimer timer;
    timer.start();
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(path, 0);
    if (scene) {
        requestUvGeneration(*scene);
        scene = importer.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_GenSmoothNormals |
                                             aiProcess_GenUVCoords | aiProcess_CalcTangentSpace);
    }
    return scene && scene->mMeshes[0]->HasTangentsAndBitangents() ? std::optional(double(timer.elapsed()))
                                                                  : std::nullopt;
}

} // namespace
} // namespace lampwork

int main(int argc, char** argv)
{
    const auto milliseconds = argc == 1 ? lampwork::measureDriverBaseline()
                              : QByteArrayView(argv[1]).endsWith(".frag")
                                  ? lampwork::measurePlaybackBaseline(argv[1])
                                  : lampwork::measureImporterBaseline(argv[1]);
    if (milliseconds)
        std::printf("%.2f\n", *milliseconds);
    return milliseconds ? 0 : 1;
}
