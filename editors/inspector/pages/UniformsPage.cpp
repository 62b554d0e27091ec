#include "core/base/Translate.h"
#include "core/engine/bindings/SubroutineResolver.h"
#include "core/session/inspector/UniformValue.h"
#include "editors/inspector/pages/CommonRows.h"
#include "editors/inspector/pages/Pages.h"

namespace lampwork {
namespace {

struct UniformGroup {
    QString title;
    std::vector<const glsl::Uniform*> members;
};

/// Groups `uniforms` by `getTitle`. The groups are in order of first occurrence.
template <class TitleFunction>
std::vector<UniformGroup> groupUniforms(const std::vector<const glsl::Uniform*>& uniforms, TitleFunction getTitle)
{
    std::vector<UniformGroup> groups;
    QHash<QString, size_t> groupIndices;
    for (const glsl::Uniform* uniform : uniforms) {
        const QString title = getTitle(*uniform);
        if (!groupIndices.contains(title)) {
            groupIndices.insert(title, groups.size());
            groups.push_back({title});
        }
        groups[groupIndices[title]].members.push_back(uniform);
    }
    return groups;
}

/// Creates a row per uniform, and nests struct and block members under their parent's name. `prefixLength` is the
/// length of the name prefix of the enclosing struct.
Rows createUniformRows(InspectorModel& inspectorModel, AssetSelector& assetSelector,
                       const std::vector<const glsl::Uniform*>& uniforms, qsizetype prefixLength)
{
    constexpr size_t maxAutoExpandedCount = 12;
    const auto getNameSegment = [&](const glsl::Uniform& uniform) {
        return uniform.name.mid(prefixLength).section('.', 0, 0);
    };
    Rows rows;
    for (const UniformGroup& group : groupUniforms(uniforms, getNameSegment)) {
        const glsl::Uniform& first = *group.members[0];
        const qsizetype segmentEnd = prefixLength + group.title.size();
        if (first.name.size() == segmentEnd)
            rows.push_back(first.type.isOpaque() ? createSamplerRow(inspectorModel, assetSelector, first)
                                                 : createUniformRow(inspectorModel, first));
        else
            rows.push_back({.accessibleName = first.name.left(segmentEnd),
                            .createChildren =
                                [&inspectorModel, &assetSelector, members = group.members, segmentEnd] {
                                    return createUniformRows(inspectorModel, assetSelector, members,
                                                             segmentEnd + 1);
                                },
                            .isExpanded = group.members.size() <= maxAutoExpandedCount});
        rows.back().label = group.title;
    }
    return rows;
}

Row createAttributeRow(InspectorModel& inspectorModel, const glsl::Attribute& attribute)
{
    const QStringList semanticTitles = getEnumTitles<AttributeSemantic>() << Tr::tr("unbound");
    const auto setBinding = [&inspectorModel, name = attribute.name](const QString& bindingName) {
        inspectorModel.document().changePreset(Tr::tr("Bind %1").arg(name), [&](Preset& preset) {
            setExplicitBinding(preset, inspectorModel.getDrawIndex(), name, bindingName);
        });
    };
    const Accessor<int> semanticIndex{
        [&inspectorModel, attribute, unboundIndex = int(semanticTitles.size()) - 1] {
            const auto semantic = findAttributeSemantic(attribute, inspectorModel.overrides());
            return semantic ? int(*semantic) : unboundIndex;
        },
        [setBinding](int index) {
            const auto attributeBindings = getAttributeBindings();
            const auto entry =
                std::ranges::find(attributeBindings, AttributeSemantic(index), &AttributeBinding::semantic);
            setBinding(entry == attributeBindings.end() ? QString(noBinding) : entry->names[0]);
        }};
    return addResetAction(
        {.label = attribute.name,
         .fieldFactory = makeComboBoxField(semanticIndex, semanticTitles),
         .tooltip = formatDeclarationTooltip(attribute.type, attribute.name, attribute.annotations),
         .layoutHash = qHashMulti(0, attribute.type.name(), attribute.layoutLocation.value_or(-1),
                                  attribute.annotations.bindingName)},
        [&inspectorModel, name = attribute.name] { return inspectorModel.overrides().bindings.contains(name); },
        [setBinding] { setBinding({}); });
}

/// Returns a sentence that names the spaces that were inferred for the program, or an empty string.
QString formatInferredSpaces(const InspectorModel& inspectorModel)
{
    QStringList spaceTitles;
    for (const glsl::Uniform& uniform : inspectorModel.build().program.uniforms)
        if (uniform.automaticBinding.isSpaceInferred && !hasExplicitBinding(uniform, inspectorModel.overrides()))
            spaceTitles << getEnumTitle(inspectorModel.getResolvedUniform(uniform).space);
    spaceTitles.removeDuplicates();
    return spaceTitles.isEmpty() ? QString() : Tr::tr("Inferred coordinate space: %1").arg(spaceTitles.join(", "));
}

/// Creates rows for the overrides of uniforms that are no longer declared.
Rows createOrphanedOverrideRows(InspectorModel& inspectorModel)
{
    const Preset& preset = inspectorModel.preset();
    // With several draw calls, a preset-level override may belong to another one.
    const UniformOverrides& overrides =
        preset.draws.size() > 1 ? preset.draws[inspectorModel.getDrawIndex()].uniforms : inspectorModel.overrides();
    Rows rows;
    const auto addOrphanRow = [&](const QString& name) {
        if (!inspectorModel.build().isValid || inspectorModel.findUniform(name) ||
            inspectorModel.findUniform(name.left(name.lastIndexOf('['))))
            return;
        const auto removeOverride = [&inspectorModel, name] {
            inspectorModel.document().changePreset(Tr::tr("Remove %1").arg(name), [&](Preset& editedPreset) {
                for (UniformOverrides* scope :
                     {&editedPreset.uniforms, &editedPreset.draws[inspectorModel.getDrawIndex()].uniforms}) {
                    scope->overrides.erase(name);
                    scope->textures.erase(name);
                    scope->subroutines.erase(name);
                }
            });
        };
        rows.push_back({.label = name,
                        .fieldFactory = makeButtonField(Tr::tr("Remove stored value"), removeOverride),
                        .getStatus = [] {
                            return RowStatus{.note = Tr::tr("not declared"),
                                             .explanation =
                                                 Tr::tr("Its value is kept in case it is declared again."),
                                             .isDimmed = true};
                        }});
    };
    for (const auto& entry : overrides.overrides)
        addOrphanRow(entry.first);
    for (const auto& [name, texture] : overrides.textures)
        if (!texture.isDefault)
            addOrphanRow(name);
    for (const auto& entry : overrides.subroutines)
        if (!findSubroutineUniform(inspectorModel.build().program, entry.first))
            addOrphanRow(entry.first);
    return rows;
}

} // namespace

Rows createUniformsPage(InspectorModel& inspectorModel, AssetSelector& assetSelector, bool isPresenting)
{
    const QStringList trailingSectionTitles{Tr::tr("Textures"), Tr::tr("Lights"), Tr::tr("Scene bindings")};
    const auto getSectionTitle = [&](const glsl::Uniform& uniform) {
        if (!uniform.annotations.group.isEmpty())
            return uniform.annotations.group;
        if (uniform.type.isOpaque())
            return trailingSectionTitles[0];
        const UniformBinding* binding = findBinding(uniform, inspectorModel.overrides());
        return !binding ? Tr::tr("Values") : trailingSectionTitles[isLightSemantic(binding->semantic) ? 1 : 2];
    };
    const glsl::Program& program = inspectorModel.build().program;
    std::vector<const glsl::Uniform*> uniforms;
    uniforms.reserve(program.uniforms.size());
    for (const glsl::Uniform& uniform : program.uniforms)
        uniforms.push_back(&uniform);
    if (const QStringList& presentedNames = inspectorModel.preset().teaching.presentedUniforms;
        isPresenting && !presentedNames.isEmpty()) {
        std::erase_if(uniforms,
                      [&](const glsl::Uniform* uniform) { return !presentedNames.contains(uniform->name); });
        Rows rows = createUniformRows(inspectorModel, assetSelector, uniforms, 0);
        for (const Row& row : createSubroutineRows(inspectorModel))
            if (presentedNames.contains(row.label.section('[', 0, 0)))
                rows.push_back(row);
        return rows;
    }
    std::vector<UniformGroup> groups = groupUniforms(uniforms, getSectionTitle);
    std::ranges::stable_sort(groups, {},
                             [&](const UniformGroup& group) { return trailingSectionTitles.indexOf(group.title); });

    Rows rows;
    if (uniforms.empty() && program.subroutineUniforms.empty() && inspectorModel.build().isValid)
        rows.push_back(createMessageRow(Tr::tr("Declare a uniform, and its control appears here:\n"
                                               "uniform float gain = 1.0; // @range(0, 4)"),
                                        2));
    if (const QString message = formatInferredSpaces(inspectorModel); !message.isEmpty())
        rows.push_back(createMessageRow(message, 1));
    if (!program.subroutineUniforms.empty())
        rows.push_back(createSectionRow(Tr::tr("Subroutines"), true,
                                        [&inspectorModel] { return createSubroutineRows(inspectorModel); }));
    for (const UniformGroup& group : groups)
        rows.push_back(createSectionRow(group.title, group.title != trailingSectionTitles[2],
                                        [&inspectorModel, &assetSelector, members = group.members] {
                                            return createUniformRows(inspectorModel, assetSelector, members, 0);
                                        }));
    if (!program.attributes.empty())
        rows.push_back(createSectionRow(Tr::tr("Attributes"), false, [&inspectorModel] {
            Rows attributes;
            for (const glsl::Attribute& attribute : inspectorModel.build().program.attributes)
                attributes.push_back(createAttributeRow(inspectorModel, attribute));
            return attributes;
        }));
    if (Rows orphanRows = createOrphanedOverrideRows(inspectorModel); !orphanRows.empty())
        rows.push_back(createSectionRow(Tr::tr("Stored values"), true, [orphanRows] { return orphanRows; }));
    return rows;
}

} // namespace lampwork
