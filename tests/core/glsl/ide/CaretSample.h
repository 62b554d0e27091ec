#pragma once

#include "core/glsl/ide/SourceAnalysis.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

inline QByteArray removeCaret(QByteArray sample)
{
    return sample.replace("$", "");
}

/// `text` is /s/main.frag, and `files` are by absolute path.
inline glsl::ide::EditedSource createEditedSource(const QByteArray& text,
                                                  std::optional<Stage> stage = Stage::Fragment,
                                                  const QHash<QString, QByteArray>& files = {})
{
    const auto readInclude = [files](const QString& path) -> Result<QByteArray> {
        if (files.contains(path))
            return files[path];
        return makeFailure({path}, "missing");
    };
    return {{{"/s/main.frag", "/s", text}}, stage, readInclude};
}

/// The analysis of GLSL that has a `$` at the caret.
struct CaretSample {
    explicit CaretSample(const QByteArray& text, std::optional<Stage> stage = Stage::Fragment,
                         const QHash<QString, QByteArray>& files = {})
        : offset(text.indexOf('$')), analysis(createEditedSource(removeCaret(text), stage, files), offset)
    {
    }

    qsizetype offset;
    glsl::ide::SourceAnalysis analysis;
};

} // namespace lampwork::test
