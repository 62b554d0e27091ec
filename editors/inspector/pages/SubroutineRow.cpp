#include "core/base/Translate.h"
#include "core/engine/bindings/SubroutineResolver.h"
#include "editors/inspector/pages/CommonRows.h"
#include "editors/inspector/pages/Pages.h"

namespace lampwork {
namespace {

Row createSubroutineElementRow(InspectorModel& inspectorModel, const glsl::SubroutineUniform& uniform,
                               const QString& indexSuffix)
{
    const Accessor<int> functionIndex{
        [&inspectorModel, uniform, indexSuffix] {
            return selectSubroutineIndex(uniform, indexSuffix, inspectorModel.overrides());
        },
        [&inspectorModel, uniform, indexSuffix](int index) {
            const QString name = uniform.name + indexSuffix;
            inspectorModel.document().changePreset(Tr::tr("Set %1").arg(name), [&](Preset& preset) {
                preset.findOverrideScope(inspectorModel.getDrawIndex(), name).subroutines[name] =
                    uniform.functionNames[index];
            });
        }};
    Row row = addResetAction<int>(
        {.label = uniform.name + indexSuffix,
         .fieldFactory = makeComboBoxField(functionIndex, uniform.functionNames),
         .tooltip = QString("subroutine uniform %1 %2").arg(uniform.typeName, uniform.name),
         .layoutHash = qHashMulti(0, uniform.typeName, uniform.functionNames, uniform.indexSuffixes.size())},
        functionIndex, [] { return 0; });
    row.populateMenu = [&inspectorModel, addReset = row.populateMenu, name = uniform.name](QMenu& menu) {
        addReset(menu);
        addPresentationToggle(menu, inspectorModel, name);
    };
    return row;
}

} // namespace

Rows createSubroutineRows(InspectorModel& inspectorModel)
{
    Rows rows;
    QSet<QString> listedNames;
    for (const glsl::SubroutineUniform& uniform : inspectorModel.build().program.subroutineUniforms) {
        if (listedNames.contains(uniform.name))
            continue;
        listedNames.insert(uniform.name);
        for (const QString& suffix : uniform.indexSuffixes)
            rows.push_back(createSubroutineElementRow(inspectorModel, uniform, suffix));
    }
    return rows;
}

} // namespace lampwork
