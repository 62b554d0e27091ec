#pragma once

#include "core/document/io/JsonNode.h"
#include "core/document/model/Project.h"

namespace lampwork {

/// Resolves the file names in a preset to absolute paths: of a packed file if there is one, otherwise relative to
/// the preset's directory.
class PathReader {
public:
    /// Unpacks the preset's `files` into the project's scope.
    PathReader(const JsonNode& files, Project& project);

    QString readFilePath(const JsonNode& name) const;
    QStringList readFilePaths(const JsonNode& names) const;
    /// In a preset with packed files, `name` denotes a packed directory unless it starts with "./".
    QString readDirectoryPath(const JsonNode& name) const;

private:
    QString m_directory;
    QString m_packedDirectory;             ///< Empty if no file is packed under it.
    QHash<QString, QString> m_packedPaths; ///< Keyed by the name in the preset.
};

/// Returns the message for JsonNode::reportError() or reportWarning() when the file `name` cannot be read.
QString formatUnreadableFileMessage(const JsonNode& name, const Diagnostic& cause);

} // namespace lampwork
