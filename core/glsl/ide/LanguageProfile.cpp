#include "core/glsl/ide/LanguageProfile.h"

namespace lampwork::glsl::ide {
namespace {

/// Keyword::version is when the word was reserved. Returns the first desktop version in which it has a meaning.
int getFirstUsableVersion(const Keyword& keyword)
{
    const std::string_view name = keyword.name;
    if (keyword.kind == KeywordKind::Type && findBuiltInType(name)->base == BaseType::Double)
        return 400;
    if (name.contains("Rect"))
        return std::max(keyword.version, 140);
    if (isOneOf(name, {"switch", "default", "precision", "lowp", "mediump", "highp"}))
        return 130;
    return name == "volatile" ? 420 : keyword.version;
}

bool esHasKeyword(const Keyword& keyword, int esVersion)
{
    const std::string_view name = keyword.name;
    if (isOneOf(name, {"precision", "lowp", "mediump", "highp", "invariant"}))
        return true;
    if (name.contains("1D") || name.contains("Rect") || name.contains("Buffer") || name == "noperspective")
        return false;
    if (esVersion == 100)
        return getFirstUsableVersion(keyword) == 110 && !isOneOf(name, {"sampler3D", "sampler2DShadow"});
    return getFirstUsableVersion(keyword) <= 140;
}

StageSet getKeywordStages(std::string_view name)
{
    if (name == "attribute")
        return StageSet(Stage::Vertex);
    if (name == "discard")
        return StageSet(Stage::Fragment);
    return name == "patch"    ? StageSet::fromLetters("CE")
           : name == "shared" ? StageSet::fromLetters("K")
                              : StageSet();
}

} // namespace

LanguageProfile::LanguageProfile(const SourceAnalysis& analysis)
{
    const StageTokens& tokens = analysis.unit().tokens;
    const int declared = tokens.declaredVersion;
    m_stages = tokens.stages;
    m_hasShadertoyNames = tokens.hasHostNames();
    m_hasThreeJsNames = declared == 0 && !tokens.hasMainImage;
    if (declared == 100 || declared == 300 || (declared == 0 && tokens.hasMainImage)) {
        m_esVersion = declared == 100 ? 100 : 300;
        m_desktopVersion = declared == 100 ? 110 : 330;
        m_hasLegacyNames = declared == 100;
        return;
    }
    // The table does not list ES 3.10 and 3.20, and tessellation is enabled in every version.
    const bool isTessellation = analysis.stage() == Stage::TessControl || analysis.stage() == Stage::TessEvaluation;
    m_desktopVersion = declared == 0 || tokens.isEs() || isTessellation ? tokens.version : declared;
    m_hasLegacyNames = declared < 150 || analysis.record().isCompatibilityProfile;
}

bool LanguageProfile::hasKeyword(const Keyword& keyword) const
{
    if (keyword.kind == KeywordKind::Reserved || !getKeywordStages(keyword.name).intersects(m_stages))
        return false;
    if (keyword.name == "attribute" || keyword.name == "varying")
        return m_hasLegacyNames;
    return isEs() ? esHasKeyword(keyword, m_esVersion) : getFirstUsableVersion(keyword) <= m_desktopVersion;
}

bool LanguageProfile::hasBuiltIn(const BuiltIn& builtIn) const
{
    return builtIn.stages.intersects(m_stages) && versionHasBuiltIn(builtIn);
}

bool LanguageProfile::versionHasBuiltIn(const BuiltIn& builtIn) const
{
    if (builtIn.isHostName())
        return builtIn.origin == BuiltInOrigin::Shadertoy ? m_hasShadertoyNames : m_hasThreeJsNames;
    // ES 3.00 keeps the limits that the core profile lacks.
    const bool isEsLimit = isEs() && builtIn.name.starts_with("gl_Max");
    if (builtIn.origin == BuiltInOrigin::Compatibility && !m_hasLegacyNames && !isEsLimit)
        return false;
    return isEs() ? builtIn.esVersion > 0 && builtIn.esVersion <= m_esVersion : builtIn.version <= m_desktopVersion;
}

bool LanguageProfile::hasType(const Type& type) const
{
    const Keyword* keyword = findKeyword(type.getInnermostElement().name().toStdString());
    return !keyword || hasKeyword(*keyword);
}

} // namespace lampwork::glsl::ide
