#pragma once

#include <QTemporaryDir>

namespace lampwork::test {

/// A temporary directory for the files of one test.
class TestDirectory {
public:
    QString getPath(const QString& name = {}) const;
    /// Creates the parent directories of `name` if necessary, and returns the absolute path.
    QString writeFile(const QString& name, const QByteArray& bytes) const;
    QByteArray readFile(const QString& name) const;

private:
    QTemporaryDir m_directory;
};

} // namespace lampwork::test
