// The part of FileNames.h that is the same on every system.

#include "core/platform/FileNames.h"

#include <QStringList>

namespace lampwork {

QString decodeLegacyText(QByteArrayView bytes)
{
    if (bytes.isValidUtf8())
        return QString::fromUtf8(bytes);
    const auto isPrivate = [](QChar character) { return character.category() == QChar::Other_PrivateUse; };
    const std::optional<QString> korean = decodeKoreanText(bytes);
    return korean && std::ranges::none_of(*korean, isPrivate) ? *korean : QString::fromLatin1(bytes);
}

QString decodePath(QByteArrayView path)
{
    QStringList components;
    for (const QByteArray& component : path.toByteArray().split('/'))
        components << decodeLegacyText(component);
    return components.join('/');
}

} // namespace lampwork
