#include "core/workers/importer/assimp/TruncationCheck.h"

#include <QtEndian>

namespace lampwork {
namespace {

struct PlyProperty {
    int countBytes = 0; ///< 0 unless the property is a list.
    int valueBytes = 0;
};

struct PlyElement {
    quint64 count = 0;
    std::vector<PlyProperty> properties;
};

int getPlyTypeSize(const QByteArray& type)
{
    if (type.endsWith("char") || type.endsWith('8'))
        return 1;
    if (type.endsWith("short") || type.endsWith("16"))
        return 2;
    return type == "double" || type.endsWith("64") ? 8 : 4;
}

std::vector<PlyElement> parsePlyElements(const QByteArray& header)
{
    std::vector<PlyElement> elements;
    for (const QByteArray& line : header.split('\n')) {
        const QByteArrayList tokens = line.simplified().split(' ');
        if (tokens[0] == "element" && tokens.size() > 2)
            elements.push_back({tokens[2].toULongLong()});
        else if (tokens[0] == "property" && tokens.size() > 3 && tokens[1] == "list" && !elements.empty())
            elements.back().properties.push_back({getPlyTypeSize(tokens[2]), getPlyTypeSize(tokens[3])});
        else if (tokens[0] == "property" && tokens.size() > 1 && !elements.empty())
            elements.back().properties.push_back({0, getPlyTypeSize(tokens[1])});
    }
    std::erase_if(elements, [](const PlyElement& element) { return element.properties.empty(); });
    return elements;
}

bool isBinaryPlyBodyComplete(QByteArrayView body, const std::vector<PlyElement>& elements, bool isBigEndian)
{
    qsizetype offset = 0;
    for (const PlyElement& element : elements) {
        for (quint64 i = 0; i < element.count; ++i) {
            for (const PlyProperty& property : element.properties) {
                if (offset + property.countBytes > body.size())
                    return false;
                quint32 valueCount = property.countBytes == 0 ? 1 : 0;
                for (int byte = 0; byte < property.countBytes; ++byte)
                    valueCount = valueCount << 8 |
                                 uchar(body[offset + (isBigEndian ? byte : property.countBytes - 1 - byte)]);
                offset += property.countBytes + qsizetype(valueCount) * property.valueBytes;
            }
        }
    }
    return offset <= body.size();
}

/// Whether `body` has one line per element, and its last line has all of its values.
bool isTextPlyBodyComplete(const QByteArray& body, std::vector<PlyElement> elements)
{
    std::erase_if(elements, [](const PlyElement& element) { return element.count == 0; });
    qsizetype start = 0, end = -1;
    for (const PlyElement& element : elements) {
        for (quint64 i = 0; i < element.count; ++i) {
            start = end + 1;
            if (start >= body.size())
                return false;
            end = body.indexOf('\n', start);
            end = end < 0 ? body.size() : end;
        }
    }
    if (elements.empty() || end < body.size())
        return true;
    const QByteArrayList numbers = body.sliced(start).simplified().split(' ');
    qsizetype requiredCount = 0;
    for (const PlyProperty& property : elements.back().properties)
        requiredCount += 1 + (property.countBytes > 0 ? numbers.value(requiredCount).toUInt() : 0);
    return requiredCount <= numbers.size();
}

bool isTruncatedPly(const QByteArray& bytes)
{
    if (bytes.left(3).toLower() != "ply")
        return false;
    const qsizetype headerEnd = bytes.indexOf("end_header");
    const qsizetype lineEnd = headerEnd < 0 ? -1 : bytes.indexOf('\n', headerEnd);
    if (lineEnd < 0)
        return true;
    const QByteArray header = bytes.first(headerEnd);
    const auto body = QByteArray::fromRawData(bytes.constData() + lineEnd + 1, bytes.size() - lineEnd - 1);
    return header.contains("format binary")
               ? !isBinaryPlyBodyComplete(body, parsePlyElements(header), header.contains("format binary_big"))
               : !isTextPlyBodyComplete(body, parsePlyElements(header));
}

bool isTruncatedStl(const QByteArray& bytes)
{
    // A binary file may begin with "solid" too, but has a zero in the top byte of its count.
    constexpr int binaryHeaderBytes = 84, triangleBytes = 50;
    const QByteArray header = bytes.left(binaryHeaderBytes);
    if (!header.trimmed().startsWith("solid"))
        return false;
    if (header.size() < binaryHeaderBytes || header.back() != '\0')
        return bytes.lastIndexOf("endsolid") <= bytes.lastIndexOf("vertex");
    const qint64 triangleCount =
        qFromLittleEndian<quint32>(header.constData() + binaryHeaderBytes - sizeof(quint32));
    return bytes.size() < binaryHeaderBytes + triangleCount * triangleBytes;
}

} // namespace

bool isTruncatedModel(const QByteArray& bytes, const QString& suffix)
{
    return (suffix == "ply" && isTruncatedPly(bytes)) || (suffix == "stl" && isTruncatedStl(bytes));
}

} // namespace lampwork
