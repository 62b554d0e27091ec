#include "core/base/Translate.h"
#include "editors/inspector/FileDialog.h"
#include "editors/inspector/pages/CommonRows.h"
#include "editors/inspector/pages/Pages.h"

#include <QMenu>

namespace lampwork {
namespace {

Accessor<MeshConfig> makeMeshAccessor(InspectorModel& inspectorModel, const QString& undoText)
{
    return {[&inspectorModel] { return inspectorModel.getModel().mesh; },
            [&inspectorModel, undoText](const MeshConfig& mesh) {
                inspectorModel.document().changePreset(
                    undoText, [&](Preset& preset) { preset.setMesh(inspectorModel.getDrawIndex(), mesh); });
            }};
}

/// Accesses the mesh source as `MeshSourceType`. For any other type, reads return a default and writes are ignored.
template <class MeshSourceType>
Accessor<MeshSourceType> makeMeshSourceAccessor(InspectorModel& inspectorModel, const QString& undoText)
{
    return {[&inspectorModel] {
                const MeshSourceType* meshSource =
                    std::get_if<MeshSourceType>(&inspectorModel.getModel().mesh.source);
                return meshSource ? *meshSource : MeshSourceType{};
            },
            [mesh = makeMeshAccessor(inspectorModel, undoText)](const MeshSourceType& meshSource) {
                if (std::holds_alternative<MeshSourceType>(mesh.get().source))
                    mesh.set({meshSource, mesh.get().subdivisionLevel});
            }};
}

/// Creates one patch of `patchSize` vertices: a grid if that is a square number above 4, otherwise a circle.
PointsMesh createInitialPatch(int patchSize)
{
    PointsMesh mesh;
    const int gridSize = qRound(std::sqrt(patchSize));
    for (int i = 0; i < patchSize; ++i) {
        const float angle = glm::two_pi<float>() * (float(i) - 0.5F) / float(patchSize) - glm::half_pi<float>();
        const glm::vec2 point = gridSize > 2 && gridSize * gridSize == patchSize
                                    ? glm::vec2(i % gridSize, i / gridSize) * 2.0F / float(gridSize - 1) - 1.0F
                                    : glm::vec2(std::cos(angle), std::sin(angle));
        mesh.points.emplace_back(glm::round(point * 1000.0F) / 1000.0F, 0, 1);
    }
    return mesh;
}

Row createMeshSourceRow(InspectorModel& inspectorModel, AssetSelector& assetSelector)
{
    auto options = getAllShapes() | std::views::transform(&ShapeInfo::name) | std::ranges::to<QStringList>();
    const int controlPointsIndex = int(options.size());
    options << Tr::tr("control points") << Tr::tr("Open file…");
    const auto* file = std::get_if<FileMesh>(&inspectorModel.getModel().mesh.source);
    const QString path = file ? file->path : QString();
    const PlannedDraw* plannedDraw = inspectorModel.preview().findSelectedDraw();
    const bool usesScreenQuad = plannedDraw && plannedDraw->usesScreenQuad;
    if (file)
        options.append(QFileInfo(path).fileName());
    else if (usesScreenQuad)
        options.append(Tr::tr("full-screen quad (automatic)"));

    const Accessor<MeshConfig> mesh = makeMeshAccessor(inspectorModel, Tr::tr("Set mesh"));
    const auto getCurrentIndex = [mesh, controlPointsIndex, usesScreenQuad] {
        const MeshConfig meshConfig = mesh.get();
        if (usesScreenQuad && meshConfig == MeshConfig())
            return controlPointsIndex + 2;
        if (const auto* shape = std::get_if<ShapeMesh>(&meshConfig.source))
            return int(&getShapeInfo(shape->shape) - getAllShapes().data());
        return std::holds_alternative<PointsMesh>(meshConfig.source) ? controlPointsIndex : controlPointsIndex + 2;
    };
    const auto selectOption = [&inspectorModel, &assetSelector, mesh, controlPointsIndex, path,
                               getCurrentIndex](int index) {
        const DrawConfig& draw = inspectorModel.document().getSelectedDraw();
        const int patchSize =
            draw.isStageEnabled(Stage::TessEvaluation) ? std::clamp(draw.patch.vertexCount, 1, 32) : 3;
        if (index == getCurrentIndex())
            return;
        if (index < controlPointsIndex)
            mesh.set({ShapeMesh{.shape = getAllShapes()[index].shape, .useQuads = patchSize == 4}});
        else if (index == controlPointsIndex)
            mesh.set({createInitialPatch(patchSize)});
        else if (index == controlPointsIndex + 1)
            showOpenDialog(FileKind::Mesh, path, inspectorModel.document(), &assetSelector,
                           [&assetSelector](const QStringList& paths) { assetSelector.selectMesh(paths[0]); });
    };
    return {
        .label = Tr::tr("Mesh"),
        .fieldFactory = makeComboBoxField({getCurrentIndex, selectOption}, options),
        .tooltip = path,
        .layoutHash = qHashMulti(0, path, usesScreenQuad),
        .getStatus = [&inspectorModel] {
            if (!inspectorModel.mesh() || std::holds_alternative<PointsMesh>(inspectorModel.getModel().mesh.source))
                return RowStatus{};
            const Mesh& loadedMesh = inspectorModel.mesh()->mesh();
            const QString countText = loadedMesh.primitiveType == PrimitiveType::Points  ? Tr::tr("%L1 points")
                                      : loadedMesh.primitiveType == PrimitiveType::Lines ? Tr::tr("%L1 lines")
                                                                                         : Tr::tr("%L1 triangles");
            return RowStatus{countText.arg(loadedMesh.indices.size() / size_t(loadedMesh.primitiveType)),
                             Tr::tr("%L1 vertices.").arg(loadedMesh.positions.size())};
        }};
}

void addShapeRows(Rows& rows, InspectorModel& inspectorModel, const ShapeInfo& info)
{
    const auto explicitDetail = makeMemberAccessor(
        makeMeshSourceAccessor<ShapeMesh>(inspectorModel, Tr::tr("Set mesh detail")), &ShapeMesh::detail);
    const auto detail =
        makeFallbackAccessor<int>(explicitDetail, [defaultDetail = info.defaultDetail] { return defaultDetail; });
    NumberScale scale = NumberScale::makeInteger(info.minDetail, info.maxDetail);
    scale.isLogarithmic = info.minDetail > 0 && info.maxDetail > 32;
    rows.push_back(
        addResetAction<std::optional<int>>({.label = Tr::tr("Detail"),
                                            .fieldFactory = makeSliderField(castAccessor<double>(detail), scale),
                                            .layoutHash = size_t(info.shape)},
                                           explicitDetail, [] { return std::nullopt; }));

    const Accessor<bool> quads{
        makeMemberAccessor(makeMeshSourceAccessor<ShapeMesh>(inspectorModel, {}), &ShapeMesh::useQuads).get,
        [&inspectorModel](bool checked) {
            inspectorModel.document().changePreset(Tr::tr("Toggle quads"), [&](Preset& preset) {
                if (auto* shape =
                        std::get_if<ShapeMesh>(&preset.getModel(inspectorModel.getDrawIndex()).mesh.source))
                    shape->useQuads = checked;
                preset.draws[inspectorModel.getDrawIndex()].patch.vertexCount = checked ? 4 : 3;
            });
        }};
    rows.push_back({.label = Tr::tr("Quads"),
                    .fieldFactory = makeCheckBoxField(quads, Tr::tr("4-vertex patches")),
                    .getStatus = [&inspectorModel] {
                        if (inspectorModel.document().getSelectedDraw().isStageEnabled(Stage::TessEvaluation))
                            return RowStatus{};
                        return RowStatus{
                            .note = Tr::tr("needs tessellation"),
                            .explanation = Tr::tr("Without a tessellation evaluation shader, triangles are drawn."),
                            .isLocked = true};
                    }});
}

Rows createControlPointRows(InspectorModel& inspectorModel)
{
    const auto points = makeMemberAccessor(
        makeMeshSourceAccessor<PointsMesh>(inspectorModel, Tr::tr("Edit control points")), &PointsMesh::points);
    const auto editPoints = [points](size_t index, const std::function<void(std::vector<glm::vec4>&)>& modify) {
        std::vector<glm::vec4> list = points.get();
        if (index < list.size()) {
            modify(list);
            points.set(list);
        }
    };
    const auto insertPointAfter = [editPoints](size_t index) {
        editPoints(index, [index](std::vector<glm::vec4>& list) {
            const glm::vec4 midpoint = (list[index] + list[(index + 1) % list.size()]) / 2.0F;
            list.insert(list.begin() + qsizetype(index) + 1, midpoint);
        });
    };
    Rows rows;
    for (size_t i = 0, count = points.get().size(); i < count; ++i) {
        const Accessor<glm::vec4> point{
            [&inspectorModel, i] {
                const auto* mesh = std::get_if<PointsMesh>(&inspectorModel.getModel().mesh.source);
                return mesh && i < mesh->points.size() ? mesh->points[i] : glm::vec4(0);
            },
            [editPoints, i](const glm::vec4& newPoint) {
                editPoints(i, [&](std::vector<glm::vec4>& list) { list[i] = newPoint; });
            }};
        rows.push_back({.label = Tr::tr("Point %1").arg(i),
                        .fieldFactory = makeVectorField(toNumbers(point)),
                        .populateMenu = [=](QMenu& menu) {
                            menu.addAction(Tr::tr("Insert point after"), [=] { insertPointAfter(i); });
                            menu.addAction(Tr::tr("Remove"),
                                           [=] {
                                               editPoints(i, [i](std::vector<glm::vec4>& list) {
                                                   list.erase(list.begin() + qsizetype(i));
                                               });
                                           })
                                ->setEnabled(points.get().size() > 1);
                        }});
    }
    rows.push_back(
        {.fieldFactory = makeButtonField(Tr::tr("Add point"), [=] { insertPointAfter(points.get().size() - 1); }),
         .accessibleName = Tr::tr("Add point")});
    return rows;
}

} // namespace

Rows createMeshRows(InspectorModel& inspectorModel, AssetSelector& assetSelector)
{
    const MeshConfig& meshConfig = inspectorModel.getModel().mesh;
    Rows rows{createMeshSourceRow(inspectorModel, assetSelector)};
    if (const auto* shape = std::get_if<ShapeMesh>(&meshConfig.source))
        addShapeRows(rows, inspectorModel, getShapeInfo(shape->shape));
    const auto level = makeMemberAccessor(makeMeshAccessor(inspectorModel, Tr::tr("Set subdivision")),
                                          &MeshConfig::subdivisionLevel);
    NumberScale levelScale = NumberScale::makeInteger(1, 64);
    levelScale.range = {1, 16};
    rows.push_back(addResetAction<int>({.label = Tr::tr("Subdivision"),
                                        .fieldFactory = makeSliderField(castAccessor<double>(level), levelScale),
                                        .tooltip = Tr::tr("Number of segments per edge, subdivided on the CPU.")},
                                       level, [] { return 1; }));
    if (std::holds_alternative<PointsMesh>(meshConfig.source))
        rows.push_back({.label = Tr::tr("Control points"),
                        .createChildren = [&inspectorModel] { return createControlPointRows(inspectorModel); },
                        .isExpanded = true});
    return rows;
}

} // namespace lampwork
