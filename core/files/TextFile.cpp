#include "core/files/TextFile.h"

namespace lampwork {

TextFile decodeText(const QByteArray& bytes)
{
    const auto bomEncoding = QStringConverter::encodingForData(bytes);
    TextFile file{{}, {bomEncoding.value_or(QStringConverter::Utf8), bomEncoding.has_value()}};
    QStringDecoder decoder(file.format.encoding, QStringConverter::Flag::Stateless);
    file.text = QString(decoder(bytes)).toUtf8();
    file.format.isLossy = decoder.hasError();
    if (file.text.contains('\r')) {
        file.format.lineEnding = file.text.contains("\r\n") ? LineEnding::CrLf : LineEnding::Cr;
        file.text.replace("\r\n", "\n").replace('\r', '\n');
    }
    return file;
}

QByteArray encodeText(const QByteArray& text, const TextFormat& format)
{
    QString convertedText = QString::fromUtf8(text);
    if (format.lineEnding != LineEnding::Lf)
        convertedText.replace('\n', format.lineEnding == LineEnding::CrLf ? "\r\n" : "\r");
    QStringEncoder encoder(format.encoding, format.hasByteOrderMark ? QStringConverter::Flag::WriteBom
                                                                    : QStringConverter::Flag::Default);
    return encoder(convertedText);
}

Result<TextFile> readText(FileReader& reader, const QString& path, qint64 maxBytes)
{
    return reader.read(path, maxBytes).transform(decodeText);
}

} // namespace lampwork
