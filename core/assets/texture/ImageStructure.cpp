#include "core/assets/texture/ImageStructure.h"

#include <QDataStream>
#include <QtEndian>

namespace lampwork {
namespace {

/// Follows the markers up to the end of the image (ITU-T T.81, B.1.1). A segment may contain a thumbnail with
/// markers of its own, and any data, such as a video, may follow the image.
bool hasJpegEndMarker(const QByteArray& bytes)
{
    constexpr uchar firstRestart = 0xD0, endOfImage = 0xD9, fillByte = 0xFF;
    for (qsizetype offset = 0; (offset = bytes.indexOf('\xFF', offset)) >= 0 && offset + 1 < bytes.size();) {
        const auto marker = uchar(bytes[++offset]);
        if (marker == endOfImage)
            return true;
        const bool hasSegment = marker > 1 && marker != fillByte && (marker < firstRestart || marker > endOfImage);
        if (hasSegment && offset + 2 < bytes.size())
            offset += 1 + qFromBigEndian<quint16>(bytes.constData() + offset + 1);
    }
    return false;
}

struct TiffField {
    quint16 value = 0;
    qsizetype lowByteOffset = 0; ///< In the file.
};

/// Returns the first value of the field `tag` of a TIFF file's first image, if it has one or two 16-bit values.
std::optional<TiffField> findTiffField(const QByteArray& bytes, quint16 tag)
{
    const bool isLittleEndian = bytes.startsWith("II");
    if (!isLittleEndian && !bytes.startsWith("MM"))
        return std::nullopt;
    QDataStream stream(bytes);
    stream.setByteOrder(isLittleEndian ? QDataStream::LittleEndian : QDataStream::BigEndian);
    const auto readField = [&]<class T>(T value) {
        stream >> value;
        return value;
    };
    const auto readShort = [&] { return readField(quint16()); };

    // BigTIFF has the same structure, with 64-bit offsets and counts.
    constexpr quint16 bigTiffVersion = 43;
    stream.skipRawData(2);
    const bool isBigTiff = readShort() == bigTiffVersion;
    const auto readOffset = [&] { return isBigTiff ? readField(quint64()) : readField(quint32()); };
    stream.skipRawData(isBigTiff ? 4 : 0);
    const quint64 directoryOffset = readOffset();
    if (directoryOffset >= quint64(bytes.size()) || !stream.device()->seek(qint64(directoryOffset)))
        return std::nullopt;
    const quint64 entryCount = isBigTiff ? readOffset() : readShort();
    for (quint64 entryIndex = 0; entryIndex < entryCount && !stream.atEnd(); ++entryIndex) {
        const quint16 entryTag = readShort();
        stream.skipRawData(2);
        const quint64 valueCount = readOffset();
        const qint64 lowByteOffset = stream.device()->pos() + (isLittleEndian ? 0 : 1);
        if (entryTag == tag && valueCount <= 2)
            return TiffField{readShort(), lowByteOffset};
        readOffset();
    }
    return std::nullopt;
}

} // namespace

bool isTruncatedImage(const QByteArray& bytes)
{
    if (bytes.startsWith("BM") && bytes.size() >= 6)
        return qFromLittleEndian<quint32>(bytes.constData() + 2) > bytes.size();
    return bytes.startsWith("\xFF\xD8") && !hasJpegEndMarker(bytes);
}

std::optional<int> findTiffGrayBitDepth(const QByteArray& bytes)
{
    constexpr quint16 bitsPerSampleTag = 258;
    return findTiffField(bytes, bitsPerSampleTag).transform([](const TiffField& field) {
        return int(field.value);
    });
}

std::optional<QByteArray> relabelTiffAlphaAsAssociated(const QByteArray& bytes)
{
    constexpr quint16 extraSamplesTag = 338, associatedAlpha = 1, unassociatedAlpha = 2;
    const std::optional<TiffField> field = findTiffField(bytes, extraSamplesTag);
    if (!field || field->value != unassociatedAlpha)
        return std::nullopt;
    QByteArray relabeledBytes = bytes;
    relabeledBytes[field->lowByteOffset] = associatedAlpha;
    return relabeledBytes;
}

} // namespace lampwork
