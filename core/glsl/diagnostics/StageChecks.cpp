#include "core/glsl/diagnostics/StageChecks.h"

#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/glsl/diagnostics/GeometryOutput.h"
#include "core/glsl/diagnostics/UndefinedInputs.h"
#include "core/glsl/preprocessor/Version.h"

namespace lampwork::glsl {
namespace {

void checkControlStage(const TranslationUnit& control, Program& program)
{
    const Location main = control.locateMain();
    if (!program.tessLayout) {
        program.diagnostics.push_back(
            makeError(main, Tr::tr("a tessellation control shader requires a tessellation evaluation shader: "
                                   "add one, or disable the control shader")));
        program.isCompilable = false;
    } else if (!isWritten(control.getAccess("gl_TessLevelOuter"))) {
        program.diagnostics.push_back(makeError(
            main,
            Tr::tr("the tessellation control shader never writes gl_TessLevelOuter or "
                   "gl_TessLevelInner; the default tessellation levels apply only without a control shader")));
    } else if (!isWritten(control.getAccess("gl_TessLevelInner")) &&
               program.tessLayout->domain != Domain::Isolines) {
        program.diagnostics.push_back(
            makeWarning(main, Tr::tr("the tessellation control shader never writes gl_TessLevelInner, so the inner "
                                     "level is undefined")));
    }
    if (program.tessLayout && control.tree.errors.empty()) {
        checkUnwrittenLevels(control, program.tessLayout->domain, program.diagnostics);
        checkBarriers(control, program.diagnostics);
    }
}

} // namespace

Result<void> checkNestingDepth(const TranslationUnit& unit)
{
    const std::vector<SyntaxError>& errors = unit.tree.errors;
    if (errors.empty() || errors.back().kind != SyntaxErrorKind::NestingTooDeep)
        return {};
    return makeFailure(unit.tokens.locate(unit.tokens.code[errors.back().token]),
                       Tr::tr("the code exceeds the nesting limit of %1 brackets or %2 statements and operators")
                           .arg(limits::maxNestingDepth)
                           .arg(limits::maxSyntaxDepth));
}

Result<void> checkDriverVersion(const TranslationUnit& unit, const CompileTarget& target)
{
    if (target.version >= minComputeVersion)
        return {};
    const QString driverVersion = QString::number(target.version / 100.0, 'f', 1);
    if (unit.tokens.stages == StageSet(Stage::Compute))
        return makeFailure(
            {unit.tokens.name, 1},
            Tr::tr("a compute shader requires OpenGL 4.3, but the driver supports only %1").arg(driverVersion));
    for (const Symbol* variable : unit.globalVariables) {
        if (variable->storage == Storage::Buffer && variable->isBlockInstance())
            return makeFailure(
                unit.locate(*variable->type->getInnermostElement().structure->declaration),
                Tr::tr("a storage block requires OpenGL 4.3, but the driver supports only %1").arg(driverVersion));
        if (variable->type->getInnermostElement().isImage() && target.version < minImageVersion)
            return makeFailure(
                unit.locate(*variable->declaration),
                Tr::tr("an image uniform requires OpenGL 4.2, but the driver supports only %1").arg(driverVersion));
    }
    return {};
}

void checkStages(const StageUnits& units, Program& program)
{
    Stage positionStage = Stage::Vertex;
    for (const Stage stage : allStages) {
        if (!units[stage])
            continue;
        if (!units[stage]->findFunction("main"))
            program.diagnostics.push_back(makeError(
                units[stage]->locateMain(), Tr::tr("the %1 has no main function").arg(getStageDisplayName(stage))));
        if (stage < Stage::Fragment && stage != Stage::TessControl)
            positionStage = stage;
    }
    if (const SharedUnit& last = units[positionStage]; last && last->findFunction("main") &&
                                                       last->tree.errors.empty() &&
                                                       !isWritten(last->getAccess("gl_Position")))
        program.diagnostics.push_back(
            makeWarning(last->locateMain(), Tr::tr("the %1 never writes gl_Position, so nothing is rendered")
                                                .arg(getStageDisplayName(positionStage))));
    if (const SharedUnit& compute = units[Stage::Compute]; compute && !compute->workGroupSize)
        program.diagnostics.push_back(makeError(
            compute->locateMain(), Tr::tr("the compute shader does not declare its work group size: add a line "
                                          "such as layout(local_size_x = 8, local_size_y = 8) in;")));
    if (const SharedUnit& control = units[Stage::TessControl])
        checkControlStage(*control, program);
    if (const SharedUnit& geometry = units[Stage::Geometry];
        geometry && geometry->tree.errors.empty() && isWritten(geometry->getAccess("gl_Position")))
        if (const std::optional<Diagnostic> warning = checkGeometryOutput(*geometry))
            program.diagnostics.push_back(*warning);
    checkUnwrittenInputs(units, program.diagnostics);
}

} // namespace lampwork::glsl
