#include "core/engine/export/ExportFormat.h"

#include <QFileInfo>

namespace lampwork {

EnumNames<ExportFormat> getEnumNames(ExportFormat)
{
    using enum ExportFormat;
    static constexpr EnumName<ExportFormat> names[]{
        {Png, "png", {QT_TRANSLATE_NOOP("lampwork::Tr", "PNG image")}},
        {Jpeg, "jpg", {QT_TRANSLATE_NOOP("lampwork::Tr", "JPEG image")}},
        {Exr, "exr", {QT_TRANSLATE_NOOP("lampwork::Tr", "OpenEXR image, 32-bit float")}},
        {Gif, "gif", {QT_TRANSLATE_NOOP("lampwork::Tr", "Animated GIF")}},
        {Mp4, "mp4", {QT_TRANSLATE_NOOP("lampwork::Tr", "MP4 video, H.264")}},
        {WebM, "webm", {QT_TRANSLATE_NOOP("lampwork::Tr", "WebM video, VP9")}},
    };
    return names;
}

std::optional<ExportFormat> findExportFormat(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const qsizetype index = getEnumKeys<ExportFormat>().indexOf(suffix == "jpeg" ? "jpg" : suffix);
    return index < 0 ? std::nullopt : std::optional(ExportFormat(index));
}

} // namespace lampwork
