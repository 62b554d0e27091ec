#include "core/workers/importer/Importer.h"

#include "core/base/Translate.h"
#include "core/workers/importer/MeshBuilder.h"
#include "core/workers/importer/assimp/AssimpReader.h"
#include "core/workers/importer/gltf/GltfReader.h"

namespace lampwork {
namespace {

Result<SourceScene> readSourceScene(ImportContext& context)
{
    const QString& path = context.modelPath();
    const Result<QByteArray> bytes = context.readFile(path);
    if (!bytes)
        return std::unexpected(bytes.error());
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!QStringList{"obj", "gltf", "glb", "fbx", "dae", "ply", "stl"}.contains(suffix))
        return makeFailure({path},
                           Tr::tr("unsupported model format; expected OBJ, glTF, GLB, FBX, DAE, PLY or STL"));
    if (bytes->isEmpty())
        return makeFailure({path}, Tr::tr("the file is empty"));
    if (suffix == "gltf" || suffix == "glb") {
        const Result<GltfContainer> container = parseGltfContainer(context, *bytes);
        if (!container)
            return std::unexpected(container.error());
        if (!container->isVersion1)
            return readGltfScene(context, *container);
    }
    return readAssimpScene(context, *bytes);
}

} // namespace

void importModel(const ImportRequest& request, const std::function<void(const ImportMessage&)>& sendMessage)
{
    ImportContext context(request, sendMessage);
    Result<Mesh> mesh =
        readSourceScene(context).and_then([&](SourceScene scene) { return buildMesh(context, std::move(scene)); });
    ImportResponse response{mesh ? ImportResult{std::move(*mesh), context.warnings()}
                                 : ImportResult{std::nullopt, {mesh.error()}}};
    response.result.requestedPaths.assign_range(context.reader().requestedPaths());
    SharedArrays retainedMemory;
    if (response.result.mesh) {
        forEachArray(*response.result.mesh, [&](MeshArray arrayId, const auto& values) {
            if (values.empty())
                return;
            retainedMemory[arrayId] = SharedMemory::createCopy(values);
            if (!retainedMemory[arrayId])
                throw std::bad_alloc();
            response.blocks[arrayId] = retainedMemory[arrayId]->block();
        });
    }
    sendMessage(std::move(response));
}

} // namespace lampwork
