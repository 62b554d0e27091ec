#pragma once

#include "core/base/EnumNames.h"

#include <optional>

namespace lampwork {

enum class ExportFormat { Png, Jpeg, Exr, Gif, Mp4, WebM };
/// Each key is the format's file name suffix.
EnumNames<ExportFormat> getEnumNames(ExportFormat);

/// Returns the format for the suffix of `path`, in any case.
std::optional<ExportFormat> findExportFormat(const QString& path);

/// Whether one file of `format` holds all frames. ffmpeg encodes these formats.
constexpr bool isVideoFormat(ExportFormat format)
{
    return format >= ExportFormat::Gif;
}

} // namespace lampwork
