#pragma once

// Reads the structure of image files, for the cases that Qt's decoders get wrong without an error.

#include <QByteArray>

#include <optional>

namespace lampwork {

/// Whether `bytes` is a truncated BMP or JPEG file, which Qt would pad.
bool isTruncatedImage(const QByteArray& bytes);

/// Returns the bits per sample if `bytes` is a TIFF file with one or two channels.
std::optional<int> findTiffGrayBitDepth(const QByteArray& bytes);

/// If `bytes` is a TIFF file with unassociated alpha, returns a copy that declares its alpha as associated. Qt then
/// returns the stored colors, which it would otherwise premultiply, losing those with a low alpha.
std::optional<QByteArray> relabelTiffAlphaAsAssociated(const QByteArray& bytes);

} // namespace lampwork
