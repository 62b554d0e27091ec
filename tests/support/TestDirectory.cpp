#include "tests/support/TestDirectory.h"

#include "tests/support/Failure.h"

namespace lampwork::test {

QString TestDirectory::getPath(const QString& name) const
{
    return name.isEmpty() ? m_directory.path() : m_directory.filePath(name);
}

QString TestDirectory::writeFile(const QString& name, const QByteArray& bytes) const
{
    QFile file(getPath(name));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        failTest(QString("Cannot write %1").arg(file.fileName()));
    return file.fileName();
}

QByteArray TestDirectory::readFile(const QString& name) const
{
    QFile file(getPath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace lampwork::test
