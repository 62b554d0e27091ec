#pragma once

#include "core/document/model/Project.h"

#include <QFileInfo>

namespace lampwork {

/// Reads files and their dependencies, and assigns packed names that keep relative references valid.
class DependencyCollector {
public:
    /// The index of a root directory, and a path relative to it that may start with "..".
    using RootedPath = std::pair<int, QString>;

    struct File {
        QString originalPath;
        QByteArray bytes;
        bool isShader = false;
        bool isReferenced = true; ///< False for a file that was packed before and that nothing uses now.
    };

    /// Files are read through `fileScope`, which has those of `project` and of its scenes.
    DependencyCollector(const Project& project, const FileScope& fileScope);

    void addShader(const QString& path);
    /// For an inline stage, which has no file.
    void addSourceIncludes(const ShaderSource& source, const QString& directory);
    void addImage(const QString& path);
    void addMesh(const QString& path);

    /// Call once, after all files are added.
    void computeLayout();
    QString getPackedName(const RootedPath& rootedPath) const;
    /// `path` is a file that was added; `directory` is that of an inline stage.
    QString getPackedName(const QString& path)
    {
        return getPackedName(getRootedPath(path, QFileInfo(path).path()));
    }
    QString getPackedDirectoryName(const QString& directory)
    {
        return getPackedName(getRootedPath(directory, directory));
    }

    const std::map<RootedPath, File>& files() const { return m_files; }
    const Diagnostics& diagnostics() const { return m_diagnostics; }

private:
    RootedPath getRootedPath(const QString& path, const QString& directory);
    QByteArray getShaderBytes(const QString& path, const QByteArray& text);
    Result<void> addShader(const QString& path, const RootedPath& rootedPath, int depth);
    void addIncludes(const QByteArray& text, const QString& name, const QString& directory,
                     const RootedPath& rootedPath, int depth);
    Result<void> addBinary(const QString& path, const RootedPath& rootedPath);

    const Project& m_project;
    FileScope m_fileScope;
    FileReader m_reader;
    QStringList m_rootDirectories;
    QStringList m_prefixes; ///< Per root directory.
    std::map<RootedPath, File> m_files;
    Diagnostics m_diagnostics;
};

/// U+FFFD in UTF-8. decodeText() puts it in place of bytes that are not valid text.
inline constexpr QByteArrayView replacementCharacterUtf8("\xEF\xBF\xBD");

} // namespace lampwork
