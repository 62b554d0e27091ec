#include "core/base/Translate.h"
#include "editors/inspector/controls/DomainDiagram.h"
#include "editors/inspector/pages/CommonRows.h"
#include "editors/inspector/pages/Pages.h"

namespace lampwork {
namespace {

using glsl::Domain;
using glsl::TessLayout;

/// Returns the layout of the latest source if it was parsed, otherwise that of the active build.
TessLayout getTessLayout(const InspectorModel& inspectorModel)
{
    const PlannedDraw* plannedDraw = inspectorModel.preview().findSelectedDraw();
    const std::optional<TessLayout> activeLayout = inspectorModel.build().program.tessLayout;
    return (plannedDraw && plannedDraw->latestBuild->program.tessLayout
                ? plannedDraw->latestBuild->program.tessLayout
                : activeLayout)
        .value_or(TessLayout{});
}

Accessor<PatchConfig> makePatchAccessor(InspectorModel& inspectorModel, const QString& undoText)
{
    return inspectorModel.makeAccessor(
        undoText, [](auto& preset, int drawIndex) -> auto& { return preset.draws[drawIndex].patch; });
}

QString formatPrimitiveCounts(const InspectorModel& inspectorModel)
{
    const PlannedDraw* plannedDraw = inspectorModel.preview().findSelectedDraw();
    if (!plannedDraw || !plannedDraw->call)
        return {};
    const TessLayout layout = inspectorModel.build().program.tessLayout.value_or(TessLayout{});
    const quint64 primitiveCount = plannedDraw->counts.primitiveCount;
    const bool hasGeometryShader = inspectorModel.document().getSelectedDraw().isStageEnabled(Stage::Geometry);
    const bool emitsTriangles = !layout.isPointMode && layout.domain != Domain::Isolines;
    const QString inputText = plannedDraw->inputPrimitiveCount == 1
                                  ? Tr::tr("1 patch")
                                  : Tr::tr("%L1 patches").arg(plannedDraw->inputPrimitiveCount);
    const QString outputText = (hasGeometryShader     ? Tr::tr("%L1 primitives")
                                : layout.isPointMode  ? Tr::tr("%L1 points")
                                : !emitsTriangles     ? Tr::tr("%L1 segments")
                                : primitiveCount == 1 ? Tr::tr("%L1 triangle")
                                                      : Tr::tr("%L1 triangles"))
                                   .arg(primitiveCount);
    QString counts = plannedDraw->usesSubdivisionFallback ? outputText : inputText + " → " + outputText;
    if (!emitsTriangles || primitiveCount == 0)
        return counts;
    // A preview frame may have a reduced resolution.
    const glm::dvec2 scale = glm::dvec2(inspectorModel.scene().size) / glm::dvec2(plannedDraw->scene.size);
    const double pixelsPerPrimitive =
        double(plannedDraw->counts.pixelCount) * scale.x * scale.y / double(primitiveCount);
    return Tr::tr("%1 · %2 px each")
        .arg(counts, QString::number(pixelsPerPrimitive, 'f',
                                     pixelsPerPrimitive < 1    ? 2
                                     : pixelsPerPrimitive < 10 ? 1
                                                               : 0));
}

Row createCountsRow(const InspectorModel& inspectorModel)
{
    return {.label = Tr::tr("Counts"),
            .fieldFactory = makeLabelField([&inspectorModel] { return formatPrimitiveCounts(inspectorModel); }),
            .tooltip = Tr::tr("Input patches, output primitives, and mean pixels per primitive. Triangles "
                              "smaller than a few pixels cost time and add no detail."),
            .kind = RowKind::FullWidth};
}

Rows createDefaultLevelRows(InspectorModel& inspectorModel, int maxLevel)
{
    const Accessor<PatchConfig> patch = makePatchAccessor(inspectorModel, Tr::tr("Set tessellation level"));
    const Domain domain = getTessLayout(inspectorModel).domain;
    const bool isOverridden = inspectorModel.document().getSelectedDraw().isStageEnabled(Stage::TessControl);
    const NumberScale scale{
        .range = glsl::Range{0, double(maxLevel)}, .step = 0.05, .limits = {0, double(maxLevel)}};
    Rows rows;
    const auto addLevelRows = [&](const QString& name, auto member, int count) {
        for (int i = 0; i < count; ++i) {
            const Accessor<double> level = makeComponentAccessor(toNumbers(makeMemberAccessor(patch, member)), i);
            rows.push_back(addResetAction<double>(
                {.label = QString("%1[%2]").arg(name).arg(i),
                 .fieldFactory = makeSliderField(level, scale),
                 .tooltip = Tr::tr("The default tessellation level, as set by glPatchParameterfv."),
                 .layoutHash = qHashMulti(0, maxLevel, isOverridden),
                 .getStatus =
                     [isOverridden] { return RowStatus{.isDimmed = isOverridden, .isLocked = isOverridden}; }},
                level,
                [&inspectorModel, member, i] { return (inspectorModel.getDefaultDraw().patch.*member)[i]; }));
        }
    };
    addLevelRows("outer", &PatchConfig::outerLevels,
                 domain == Domain::Quads       ? 4
                 : domain == Domain::Triangles ? 3
                                               : 2);
    addLevelRows("inner", &PatchConfig::innerLevels,
                 domain == Domain::Quads       ? 2
                 : domain == Domain::Triangles ? 1
                                               : 0);
    return rows;
}

Rows createLevelRows(InspectorModel& inspectorModel, int maxLevel)
{
    const DrawConfig& draw = inspectorModel.document().getSelectedDraw();
    const auto& controlStage = draw.stages[Stage::TessControl];
    if (!controlStage || !controlStage->isEnabled)
        return createDefaultLevelRows(inspectorModel, maxLevel);
    Rows rows;
    for (const glsl::Uniform& uniform : inspectorModel.build().program.uniforms)
        if (uniform.location.file == inspectorModel.document().getSource(controlStage->sourceId).getName() &&
            !uniform.type.isOpaque() && !findBinding(uniform, inspectorModel.overrides()))
            rows.push_back(createUniformRow(inspectorModel, uniform));
    rows.push_back({.label = Tr::tr("Default levels"),
                    .getStatus =
                        [] {
                            return RowStatus{.note =
                                                 Tr::tr("ignored: the tessellation control shader sets the levels"),
                                             .isDimmed = true};
                        },
                    .createChildren = [&inspectorModel,
                                       maxLevel] { return createDefaultLevelRows(inspectorModel, maxLevel); }});
    return rows;
}

Row createDiagramRow(const InspectorModel& inspectorModel)
{
    const FieldFactory diagramFactory = [&inspectorModel](Document&) {
        auto* widget = new DomainDiagram;
        return Field{widget, [&inspectorModel, widget] {
                         const DrawConfig& draw = inspectorModel.document().getSelectedDraw();
                         widget->setDomain(getTessLayout(inspectorModel).domain,
                                           draw.isStageEnabled(Stage::TessControl)
                                               ? std::nullopt
                                               : std::optional(draw.patch.outerLevels));
                     }};
    };
    return {.label = Tr::tr("Domain diagram"),
            .fieldFactory = diagramFactory,
            .kind = RowKind::FullWidth,
            .lineCount = 5};
}

Rows createPatchRows(InspectorModel& inspectorModel, int maxPatchSize)
{
    const auto size =
        makeMemberAccessor(makePatchAccessor(inspectorModel, Tr::tr("Set patch size")), &PatchConfig::vertexCount);
    Rows rows{
        {.label = Tr::tr("Patch size"),
         .fieldFactory = makeSliderField(castAccessor<double>(size), NumberScale::makeInteger(1, maxPatchSize)),
         .tooltip =
             Tr::tr("Vertices per patch (GL_PATCH_VERTICES). This driver's maximum is %1.").arg(maxPatchSize),
         .layoutHash = size_t(maxPatchSize)}};
    if (!inspectorModel.document().getSelectedDraw().isStageEnabled(Stage::TessEvaluation))
        return rows;
    // Cache the last rewrite: the source is parsed only for the next frame, and another edit may precede that.
    const auto lastRewrite = std::make_shared<std::pair<QByteArray, TessLayout>>();
    const auto getEvaluationStage = [&inspectorModel] {
        return inspectorModel.document().getSelectedDraw().stages[Stage::TessEvaluation];
    };
    const Accessor<TessLayout> layout{
        [&inspectorModel, lastRewrite, getEvaluationStage] {
            const auto evaluationStage = getEvaluationStage();
            return evaluationStage && !lastRewrite->first.isEmpty() &&
                           inspectorModel.document().getSource(evaluationStage->sourceId).text == lastRewrite->first
                       ? lastRewrite->second
                       : getTessLayout(inspectorModel);
        },
        [&inspectorModel, &document = inspectorModel.document(), lastRewrite,
         getEvaluationStage](const TessLayout& newLayout) {
            const auto evaluationStage = getEvaluationStage();
            if (!evaluationStage)
                return;
            const Project& project = document.project();
            FileReader reader(project.fileScope);
            const glsl::IncludeReader readInclude = [&](const QString& path) {
                return project.readCurrentText(path, reader);
            };
            const Result<TextEdit> edit =
                readStageSources(project, *evaluationStage, readInclude).and_then([&](const auto& sources) {
                    return glsl::rewriteTessLayout(sources, readInclude, newLayout);
                });
            if (edit) {
                document.editSource(evaluationStage->sourceId, *edit);
                *lastRewrite = {document.getSource(evaluationStage->sourceId).text, newLayout};
            } else {
                emit inspectorModel.errorOccurred(edit.error());
            }
        }};
    const auto toStringList = [](std::span<const std::string_view> names) {
        return names | std::views::transform(glsl::toString) | std::ranges::to<QStringList>();
    };
    const auto addLayoutRow = [&](const QString& label, const FieldFactory& fieldFactory) {
        rows.push_back(
            {label, fieldFactory, Tr::tr("Edits the layout qualifier of the tessellation evaluation shader.")});
    };
    addLayoutRow(Tr::tr("Domain"),
                 makeComboBoxField(castAccessor<int>(makeMemberAccessor(layout, &TessLayout::domain)),
                                   toStringList(glsl::domainNames)));
    addLayoutRow(Tr::tr("Spacing"),
                 makeComboBoxField(castAccessor<int>(makeMemberAccessor(layout, &TessLayout::spacing)),
                                   toStringList(glsl::spacingNames)));
    addLayoutRow(Tr::tr("Winding"),
                 makeComboBoxField(castAccessor<int>(makeMemberAccessor(layout, &TessLayout::winding)),
                                   toStringList(glsl::windingNames)));
    addLayoutRow(Tr::tr("Points"),
                 makeCheckBoxField(makeMemberAccessor(layout, &TessLayout::isPointMode), "point_mode"));
    return rows;
}

Rows createFallbackRows(InspectorModel& inspectorModel)
{
    const auto fallback =
        inspectorModel.makeAccessor(Tr::tr("Set subdivision"), [](auto& preset, int drawIndex) -> auto& {
            return preset.draws[drawIndex].fallback;
        });
    const Accessor<double> level{
        [fallback] { return fallback.get().value_or(TessellationFallback{}).subdivisionLevel; },
        [fallback](double newLevel) {
            if (const auto current = fallback.get())
                fallback.set(TessellationFallback{current->vertexSourceId, int(newLevel)});
        }};
    return {createMessageRow(Tr::tr("Subdivided on the CPU: this driver does not support tessellation, so the "
                                    "tessellation shaders do not run."),
                             2),
            createCountsRow(inspectorModel),
            {Tr::tr("Subdivision"), makeSliderField(level, NumberScale::makeInteger(1, 64))}};
}

} // namespace

Rows createTessellationPage(InspectorModel& inspectorModel)
{
    const auto& driver = inspectorModel.preview().frameResult().driver;
    if (!driver)
        return {};
    if (!driver->supportsTessellation)
        return inspectorModel.document().getSelectedDraw().fallback
                   ? createFallbackRows(inspectorModel)
                   : Rows{createMessageRow(
                         Tr::tr(
                             "This driver does not support tessellation, and this draw call has no CPU fallback."),
                         2)};
    return {createCountsRow(inspectorModel), createDiagramRow(inspectorModel),
            createSectionRow(Tr::tr("Tessellation levels"), true,
                             [&inspectorModel, maxLevel = driver->maxTessLevel] {
                                 return createLevelRows(inspectorModel, maxLevel);
                             }),
            createSectionRow(Tr::tr("Patch"), true, [&inspectorModel, maxPatchSize = driver->maxPatchVertices] {
                return createPatchRows(inspectorModel, maxPatchSize);
            })};
}

} // namespace lampwork
