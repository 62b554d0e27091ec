#pragma once

// File names that are not UTF-8, as archives and files from Windows have them.

#include <QString>

#include <filesystem>
#include <optional>

namespace lampwork {

/// Decodes `bytes` as CP949, or returns nothing if they are invalid in it.
std::optional<QString> decodeKoreanText(QByteArrayView bytes);
/// Decodes `bytes` in the first of UTF-8, CP949 and Latin-1 in which they are valid.
QString decodeLegacyText(QByteArrayView bytes);
/// Applies decodeLegacyText() to each component of `path`.
QString decodePath(QByteArrayView path);
/// Returns `path` with "/" separators. Where native paths are bytes, it applies decodePath().
QString decodeNativePath(const std::filesystem::path& path);
/// The inverse of decodeNativePath(): the existing path that decodes to `path`, or else `path` in Unicode. Qt's
/// file classes can open only the latter.
std::filesystem::path findNativePath(const QString& path);

/// Gives the calling thread a UTF-8 C locale while it exists, for a library that converts names to the locale's
/// encoding and drops those that it cannot.
class ScopedUtf8Locale {
public:
    ScopedUtf8Locale();
    ~ScopedUtf8Locale();
    Q_DISABLE_COPY_MOVE(ScopedUtf8Locale)

private:
    void* m_previousLocale;
};

} // namespace lampwork
