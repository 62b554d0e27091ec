#include "core/files/FileVersion.h"

#include <QCryptographicHash>

namespace lampwork {

FileVersion computeVersion(const QByteArray& bytes)
{
    return {QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).toHex()};
}

Result<VersionedFile> readVersionedFile(FileReader& reader, const QString& path, qint64 maxBytes)
{
    return reader.read(path, maxBytes).transform([&](const QByteArray& bytes) {
        return VersionedFile{path, bytes, computeVersion(bytes)};
    });
}

} // namespace lampwork
