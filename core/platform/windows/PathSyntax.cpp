#include "core/platform/windows/PathSyntax.h"

#include "core/platform/PathComparison.h"
#include "core/platform/PathConfinement.h"

#include <QRegularExpression>

namespace lampwork {

bool isOrdinaryFileName(const QString& name)
{
    // A device name is reserved with any extension, and a trailing period or space is dropped. Qt follows a
    // shortcut when it queries one.
    static const QRegularExpression specialName(
        R"(^(CON|CONIN\$|CONOUT\$|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\.|\z)|[<>:"/\\|?*\x00-\x1F]|([. ]|\.lnk)\z)",
        QRegularExpression::CaseInsensitiveOption);
    // The expression does not match invalid UTF-16.
    return name.isValidUtf16() && !name.contains(specialName);
}

QString getVolumeName(const QString& path)
{
    static const QRegularExpression volume(R"(^([A-Za-z]:(?=/)|//(?![.?]/)[^/\\]+/[^/\\]+))");
    return volume.match(path).captured();
}

bool canQueryPath(const QString& path, std::span<const QString> allowedPaths)
{
    const QString volumeName = getVolumeName(path);
    const auto isOnVolume = [&](const QString& other) { return isSamePath(getVolumeName(other), volumeName); };
    return !volumeName.isEmpty() &&
           (!volumeName.startsWith("//") || std::ranges::any_of(allowedPaths, isOnVolume)) &&
           std::ranges::all_of(path.sliced(volumeName.size()).split('/'), isOrdinaryFileName);
}

} // namespace lampwork
