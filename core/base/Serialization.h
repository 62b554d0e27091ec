#pragma once

// Binary serialization for messages between Lampwork's processes. Slow to compile: include it only in .cpp files.

#include "core/base/Diagnostic.h"
#include "core/base/Stage.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <istream>
#include <ostream>

/// Defines serialize() for `Type`. The structured binding fails to compile if a member is omitted.
#define LAMPWORK_SERIALIZE(Type, ...)                                                                              \
    template <class Archive>                                                                                       \
    void serialize(Archive& archive, Type& serializedObject) /* NOLINT(bugprone-macro-parentheses) */              \
    {                                                                                                              \
        auto& [__VA_ARGS__] = serializedObject;                                                                    \
        archive(__VA_ARGS__);                                                                                      \
    }

namespace lampwork {

/// An input archive that exposes its stream buffer, so that lengths can be checked against the remaining bytes.
struct BoundedInputArchive : cereal::BinaryInputArchive {
    explicit BoundedInputArchive(std::istream& stream) : BinaryInputArchive(stream), buffer(*stream.rdbuf()) {}

    std::streambuf& buffer;
};

} // namespace lampwork

namespace cereal {

/// Rejects an invalid length before allocation: every element occupies at least one of the remaining bytes.
inline void epilogue(BinaryInputArchive& archive, const SizeTag<size_type&>& tag)
{
    if (tag.size > size_type(static_cast<lampwork::BoundedInputArchive&>(archive).buffer.in_avail()))
        throw Exception("a serialized length exceeds the remaining message size");
}

inline void load(BinaryInputArchive& archive, bool& value)
{
    quint8 byte = 0;
    archive(byte);
    value = byte != 0;
}

inline void save(BinaryOutputArchive& archive, const QByteArray& bytes)
{
    archive(make_size_tag(size_type(bytes.size())), binary_data(bytes.constData(), bytes.size()));
}

inline void load(BinaryInputArchive& archive, QByteArray& bytes)
{
    size_type size = 0;
    archive(make_size_tag(size));
    bytes.resize(qsizetype(size));
    archive(binary_data(bytes.data(), bytes.size()));
}

inline void save(BinaryOutputArchive& archive, const QString& text)
{
    archive(text.toUtf8());
}

inline void load(BinaryInputArchive& archive, QString& text)
{
    QByteArray bytes;
    archive(bytes);
    text = QString::fromUtf8(bytes);
}

template <class Archive, glm::length_t Length, class T>
void serialize(Archive& archive, glm::vec<Length, T>& vector)
{
    archive(binary_data(&vector, sizeof vector));
}

template <class Archive>
void serialize(Archive& archive, glm::mat4& matrix)
{
    archive(binary_data(&matrix, sizeof matrix));
}

template <class Archive>
void serialize(Archive& archive, glm::quat& rotation)
{
    archive(binary_data(&rotation, sizeof rotation));
}

} // namespace cereal

namespace lampwork {

LAMPWORK_SERIALIZE(Location, file, line, column)
LAMPWORK_SERIALIZE(SourceEdit, location, removed, inserted)
LAMPWORK_SERIALIZE(QuickFix, title, edits)
LAMPWORK_SERIALIZE(LineCitation, format, location)
LAMPWORK_SERIALIZE(Diagnostic, severity, location, message, suggestion, citations, fixes)

template <class Archive, class T>
void serialize(Archive& archive, PerStage<T>& perStage)
{
    archive(perStage.items);
}

/// A stream buffer that reads from or appends to a QByteArray.
class ByteArrayStreamBuffer : public std::streambuf {
public:
    explicit ByteArrayStreamBuffer(QByteArray initialBytes = {}) : m_bytes(std::move(initialBytes))
    {
        char* begin = const_cast<char*>(m_bytes.constData());
        setg(begin, begin, begin + m_bytes.size());
    }
    const QByteArray& bytes() const { return m_bytes; }

private:
    std::streamsize xsputn(const char* data, std::streamsize size) override
    {
        m_bytes.append(data, size);
        return size;
    }

    QByteArray m_bytes;
};

template <class T>
QByteArray serializeToBytes(const T& value)
{
    ByteArrayStreamBuffer buffer;
    std::ostream stream(&buffer);
    cereal::BinaryOutputArchive{stream}(value);
    return buffer.bytes();
}

/// Returns nullopt if `bytes` is truncated or is not a valid T.
template <class T>
std::optional<T> deserializeFromBytes(const QByteArray& bytes)
{
    ByteArrayStreamBuffer buffer(bytes);
    std::istream stream(&buffer);
    try {
        T value;
        BoundedInputArchive{stream}(value);
        return value;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace lampwork
