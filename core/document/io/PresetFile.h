#pragma once

#include "core/document/model/Project.h"

namespace lampwork {

/// The highest `format` value that this version reads, and the value that it writes.
inline constexpr int presetFormatVersion = 1;

/// Parses `json`, the content of the file `project.path`, into `project`. Files are read through `project.files`,
/// and the sources already in `project` are not read again.
Result<Project> readPreset(const QByteArray& json, Project project);

/// Serializes the preset with paths relative to `directory`. A source with a path is referenced; others are inline.
QByteArray writePreset(const Project& project, const QString& directory);

/// Returns the text after "#" in an inline source's label: `fragment`, or `sky.fragment` with several draw calls.
/// `key` is a stage key or "fallback". `draws` only needs the elements up to `drawIndex`.
QString makeSourceAnchor(std::span<const DrawConfig> draws, int drawIndex, bool isOnlyDraw, const QString& key);

/// A source that a preset uses, with the anchor of its first use.
struct UsedSource {
    SourceId id{};
    QString anchor;
};

/// Returns each source that `preset` uses once, in file order.
std::vector<UsedSource> getUsedSources(const Preset& preset);

} // namespace lampwork
