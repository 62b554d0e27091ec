#include "core/platform/FileNames.h"

#include <QStringConverter>

#include <clocale>

namespace lampwork {
namespace {

constexpr const char* koreanEncodingName = "windows-949";

locale_t getUtf8Locale()
{
    static auto* const locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
}

} // namespace

std::optional<QString> decodeKoreanText(QByteArrayView bytes)
{
    const QString text = QStringDecoder(koreanEncodingName)(bytes);
    return QByteArray(QStringEncoder(koreanEncodingName)(text)) == bytes ? std::optional(text) : std::nullopt;
}

QString decodeNativePath(const std::filesystem::path& path)
{
    return decodePath(path.native());
}

std::filesystem::path findNativePath(const QString& path)
{
    const auto exists = [](const std::filesystem::path& nativePath) {
        std::error_code error;
        return std::filesystem::exists(std::filesystem::symlink_status(nativePath, error));
    };
    std::filesystem::path utf8Path = path.toStdString();
    if (exists(utf8Path) || !utf8Path.has_relative_path())
        return utf8Path;
    const std::filesystem::path directory = findNativePath(QString::fromStdString(utf8Path.parent_path()));
    const QString name = QString::fromStdString(utf8Path.filename());
    for (const QByteArray& bytes :
         {name.toUtf8(), QByteArray(QStringEncoder(koreanEncodingName)(name)), name.toLatin1()})
        if (decodeLegacyText(bytes) == name && exists(directory / bytes.toStdString()))
            return directory / bytes.toStdString();
    return utf8Path;
}

ScopedUtf8Locale::ScopedUtf8Locale() : m_previousLocale(uselocale(getUtf8Locale())) {}

ScopedUtf8Locale::~ScopedUtf8Locale()
{
    uselocale(static_cast<locale_t>(m_previousLocale));
}

} // namespace lampwork
