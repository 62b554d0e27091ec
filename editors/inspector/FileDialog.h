#pragma once

#include <QStringList>

#include <functional>

class QObject;

namespace lampwork {

class Document;

enum class FileKind { Mesh, Image, Images };

/// Checks only the suffix of `path`.
bool isMeshFile(const QString& path);

/// Opens a non-blocking file dialog in the directory of `initialPath`, or of `document` if that is empty.
/// `onAccepted` is not called if the user cancels or `receiver` is destroyed.
void showOpenDialog(FileKind kind, const QString& initialPath, const Document& document, QObject* receiver,
                    const std::function<void(const QStringList&)>& onAccepted);

} // namespace lampwork
