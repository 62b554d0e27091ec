#pragma once

// The inputs of a pass in a Shadertoy export.

#include "core/document/io/JsonNode.h"
#include "core/files/FileReader.h"

namespace lampwork {

inline constexpr int shadertoyChannelCount = 4;

/// Returns the `id` of an input or output, which is a number or a string.
QString readShadertoyId(const JsonNode& connection);
/// Returns 0 to 3 if `id` is one of the site's ids for Buffer A to D.
std::optional<int> findStandardBufferIndex(const QString& id);

/// Converts the `inputs` of a pass. `targetsById` maps the output id of each buffer pass to its render target.
/// Media files are looked up in `directory`.
UniformOverrides readShadertoyChannels(const JsonNode& inputs, const QHash<QString, QString>& targetsById,
                                       const QString& directory, FileReader& reader);

} // namespace lampwork
