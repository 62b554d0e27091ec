#include "core/platform/FileNames.h"

#include <QDir>
#include <qt_windows.h>

namespace lampwork {

std::optional<QString> decodeKoreanText(QByteArrayView bytes)
{
    constexpr UINT koreanCodePage = 949;
    QString text(bytes.size(), Qt::Uninitialized);
    text.resize(MultiByteToWideChar(koreanCodePage, MB_ERR_INVALID_CHARS, bytes.data(), int(bytes.size()),
                                    reinterpret_cast<wchar_t*>(text.data()), int(text.size())));
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

QString decodeNativePath(const std::filesystem::path& path)
{
    return QString::fromStdWString(path.native()).replace('\\', '/');
}

std::filesystem::path findNativePath(const QString& path)
{
    return QDir::toNativeSeparators(path).toStdWString();
}

// The libarchive of the Windows package ignores the locale: see packaging/windows/dependencies/libarchive.
ScopedUtf8Locale::ScopedUtf8Locale() : m_previousLocale(nullptr) {}

ScopedUtf8Locale::~ScopedUtf8Locale() = default;

} // namespace lampwork
