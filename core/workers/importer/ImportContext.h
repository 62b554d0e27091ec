#pragma once

#include "core/ipc/ImportMessage.h"

#include <functional>

namespace lampwork {

/// The file access, progress and warnings of one import.
class ImportContext {
public:
    /// The progress fraction, from 0 to 1, at which the file has been read into a SourceScene.
    static constexpr float parseEndFraction = 0.6F;

    ImportContext(const ImportRequest& request, std::function<void(const ImportProgress&)> onProgress);

    const QString& modelPath() const { return m_modelPath; }
    FileReader& reader() { return m_reader; }
    const Diagnostics& warnings() const { return m_warnings; }

    /// Reads the model or a file that it references, and adds its directory to those that findImage() searches.
    Result<QByteArray> readFile(const QString& path);
    /// Returns the absolute path of `reference`, which is a path or a percent-encoded URI relative to the model.
    QString resolveReference(const QString& reference);
    /// Searches for the image file `reference`. If it is missing, adds a warning.
    std::optional<MeshImage> findImage(const QString& reference);
    /// Returns the embedded image at the zero-based `imageIndex` of the model.
    MeshImage makeEmbeddedImage(int imageIndex, QByteArrayView bytes) const;

    /// Reports progress if `fraction` has advanced by at least 0.01.
    void setProgress(float fraction);
    /// `line` is in the model file; 0 if unknown.
    void addWarning(const QString& message, int line = 0);
    /// Returns the message for a referenced file that readFile() failed to read with `readError`.
    static QString formatReferenceError(const Diagnostic& readError);

private:
    QString m_modelPath;
    FileReader m_reader;
    std::function<void(const ImportProgress&)> m_onProgress;
    ImportProgress m_progress;
    QStringList m_directories; ///< The model's comes first.
    Diagnostics m_warnings;
};

} // namespace lampwork
