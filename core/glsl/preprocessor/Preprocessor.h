#pragma once

#include "core/glsl/preprocessor/StageTokens.h"

#include <QSet>

#include <functional>

namespace lampwork::glsl {

struct PreprocessRecord;

struct SourceText {
    QString name;      ///< The name in diagnostics: an absolute path, or a label for text that has no file.
    QString directory; ///< The directory that its includes are relative to.
    QByteArray text;
};

/// Returns the text of an included file, given its clean absolute path.
using IncludeReader = std::function<Result<QByteArray>(const QString& path)>;

/// The macro that is defined unless the program is full-screen.
inline constexpr const char* meshMacroName = "MODEL_VERTEX_NORMAL";

/// The driver capabilities, mesh properties and macros that a stage is compiled for.
struct CompileTarget {
    int version = 400; ///< The driver's highest GLSL version.
    QSet<QByteArray> extensions;
    int boneCount = 0;                ///< A smaller `MAX_BONES` is raised to this.
    bool hasMesh = true;              ///< Defines meshMacroName.
    PerStage<QStringList> macroNames; ///< Each is predefined as getPredefinedMacroText().
};

struct PreprocessOptions {
    StageSet stages;
    CompileTarget target;
    bool hasMainImage = false; ///< Without a #version, this selects Shadertoy's predefined macros.
    /// Selects the tolerant mode, which never fails: an invalid directive or character is skipped, and an invalid
    /// macro call is not expanded. The run fills in the record.
    PreprocessRecord* tolerantRecord = nullptr;
};

/// Executes the directives of `sources`, which form one stage in this order, and expands its macros. Stops at the
/// first error, except in the tolerant mode.
Result<StageTokens> preprocessStage(std::span<const SourceText> sources, const IncludeReader& readInclude,
                                    const PreprocessOptions& options);

} // namespace lampwork::glsl
