#include "core/base/Stage.h"

#include "core/base/Translate.h"

#include <QFileInfo>

namespace lampwork {
namespace {

struct StageNames {
    const char* key;
    const char* title;
    const char* displayName;
    const char* suffixes;
};

constexpr PerStage<StageNames> stageNames{{{
    {"vertex", QT_TRANSLATE_NOOP("lampwork::Tr", "Vertex"), QT_TRANSLATE_NOOP("lampwork::Tr", "vertex shader"),
     "vert vs vsh glslv vertex"},
    {"tessControl", QT_TRANSLATE_NOOP("lampwork::Tr", "Tess Control"),
     QT_TRANSLATE_NOOP("lampwork::Tr", "tessellation control shader"), "tesc tcs tsc"},
    {"tessEvaluation", QT_TRANSLATE_NOOP("lampwork::Tr", "Tess Evaluation"),
     QT_TRANSLATE_NOOP("lampwork::Tr", "tessellation evaluation shader"), "tese tes tse"},
    {"geometry", QT_TRANSLATE_NOOP("lampwork::Tr", "Geometry"),
     QT_TRANSLATE_NOOP("lampwork::Tr", "geometry shader"), "geom gs gsh glslg geometry"},
    {"fragment", QT_TRANSLATE_NOOP("lampwork::Tr", "Fragment"),
     QT_TRANSLATE_NOOP("lampwork::Tr", "fragment shader"), "frag fs fsh glslf fragment"},
    {"compute", QT_TRANSLATE_NOOP("lampwork::Tr", "Compute"), QT_TRANSLATE_NOOP("lampwork::Tr", "compute shader"),
     "comp cs"},
}}};

} // namespace

EnumNames<Stage> getEnumNames(Stage)
{
    static const std::vector<EnumName<Stage>> names = [] {
        std::vector<EnumName<Stage>> table;
        table.reserve(allStages.size());
        for (const StageNames& entry : stageNames.items)
            table.push_back({Stage(table.size()), entry.key, {entry.title}});
        return table;
    }();
    return names;
}

QString getStageKey(Stage stage)
{
    return stageNames[stage].key;
}

QString getStageTitle(Stage stage)
{
    return Tr::tr(stageNames[stage].title);
}

QString getStageDisplayName(Stage stage)
{
    return Tr::tr(stageNames[stage].displayName);
}

std::optional<Stage> inferStageFromPath(const QString& path)
{
    QFileInfo file(path.toLower());
    const bool hasGlslSuffix = file.suffix() == "glsl";
    if (hasGlslSuffix)
        file.setFile(file.completeBaseName());
    for (const Stage stage : allStages)
        if (QString(stageNames[stage].suffixes).split(' ').contains(file.suffix()))
            return stage;
    return hasGlslSuffix ? std::optional(Stage::Fragment) : std::nullopt;
}

} // namespace lampwork
