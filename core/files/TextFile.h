#pragma once

#include "core/files/FileReader.h"

#include <QStringConverter>

namespace lampwork {

enum class LineEnding { Lf, CrLf, Cr };

/// The on-disk encoding and line endings of a text file, which saving preserves.
struct TextFormat {
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    bool hasByteOrderMark = false;
    LineEnding lineEnding = LineEnding::Lf;
    bool isLossy = false; ///< Decoding found invalid bytes, which saving would replace.

    bool operator==(const TextFormat&) const = default;
};

struct TextFile {
    QByteArray text; ///< UTF-8 with "\n" line endings.
    TextFormat format;
};

TextFile decodeText(const QByteArray& bytes);
QByteArray encodeText(const QByteArray& text, const TextFormat& format);
Result<TextFile> readText(FileReader& reader, const QString& path, qint64 maxBytes);

} // namespace lampwork
