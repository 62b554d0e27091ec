#pragma once

#include "core/base/TextEdit.h"

#include <QString>

#include <map>
#include <span>
#include <vector>

namespace lampwork::glsl::ide {

/// By source name.
using FileTexts = std::map<QString, QByteArray>;
/// By source name. The edits of a file are sorted and disjoint, and their offsets are in the unedited text.
using FileEdits = std::map<QString, std::vector<TextEdit>>;

/// Returns one edit of `text` with the effect of `edits`, which are sorted, disjoint and not empty.
TextEdit mergeEdits(const QByteArray& text, std::span<const TextEdit> edits);
QByteArray applyEdits(QByteArray text, std::span<const TextEdit> edits);
/// Returns where `offset` is after `edits`. An offset in replaced text stays within the replacement.
qsizetype mapOffset(qsizetype offset, std::span<const TextEdit> edits);

} // namespace lampwork::glsl::ide
