#pragma once

#include "core/glsl/ide/SourceAnalysis.h"
#include "core/glsl/semantic/BuiltIns.h"
#include "core/glsl/syntax/Keywords.h"

namespace lampwork::glsl::ide {

/// The keywords and built-ins that a source's version, dialect and stage have. The compiled copy accepts more, but
/// code that uses only these is also valid outside Lampwork.
class LanguageProfile {
public:
    explicit LanguageProfile(const SourceAnalysis& analysis);

    /// For ES, the desktop version with the nearest features.
    int desktopVersion() const { return m_desktopVersion; }
    bool isEs() const { return m_esVersion > 0; }

    bool hasKeyword(const Keyword& keyword) const;
    bool hasBuiltIn(const BuiltIn& builtIn) const;
    /// Ignores the stage.
    bool versionHasBuiltIn(const BuiltIn& builtIn) const;
    /// `type` is a built-in type.
    bool hasType(const Type& type) const;

private:
    StageSet m_stages;
    int m_desktopVersion = 0;
    int m_esVersion = 0; ///< 100, 300, or 0 for desktop GLSL.
    bool m_hasLegacyNames = false;
    bool m_hasShadertoyNames = false;
    bool m_hasThreeJsNames = false;
};

} // namespace lampwork::glsl::ide
