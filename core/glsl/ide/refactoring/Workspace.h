#pragma once

#include "core/glsl/ide/refactoring/FileEdits.h"
#include "core/glsl/preprocessor/Preprocessor.h"

namespace lampwork::glsl::ide {

struct WorkspaceStage {
    std::vector<SourceText> texts; ///< In order, with the stage's own text last.
    std::optional<Stage> stage;    ///< Absent for a file that no stage includes.
    QStringList macroNames;        ///< Predefined.
};

/// The stages that are linked together.
using WorkspaceProgram = std::vector<WorkspaceStage>;

/// All the code that can refer to one declaration.
struct Workspace {
    std::vector<WorkspaceProgram> programs;
    IncludeReader readInclude;
    /// Returns other versions of a file's `text`, in which code that it has in comments is active at the same
    /// offsets.
    std::function<std::vector<QByteArray>(const QByteArray& text)> createVariants = [](const QByteArray&) {
        return std::vector<QByteArray>();
    };

    /// Returns a copy in which `texts` replace the files of those names.
    Workspace withTexts(const FileTexts& texts) const;
    /// The text of every stage and of every readable file that one includes, even in an inactive `#if` branch.
    FileTexts readFiles() const;
};

} // namespace lampwork::glsl::ide
