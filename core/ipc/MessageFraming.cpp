#include "core/ipc/MessageFraming.h"

#include <QIODevice>

namespace lampwork {
namespace {

constexpr qint64 headerSize = sizeof(qint64);

/// Loops until `size` bytes are read, because a single read from a pipe can return fewer.
bool readExactly(QIODevice& pipe, char* destination, qint64 size)
{
    for (qint64 bytesRead = 0; size > 0; destination += bytesRead, size -= bytesRead) {
        bytesRead = pipe.read(destination, size);
        if (bytesRead <= 0)
            return false;
    }
    return true;
}

} // namespace

bool writeMessage(QIODevice& pipe, const QByteArray& message)
{
    const qint64 size = message.size();
    return pipe.write(reinterpret_cast<const char*>(&size), headerSize) == headerSize &&
           pipe.write(message) == size;
}

std::optional<QByteArray> tryReadMessage(QIODevice& pipe)
{
    qint64 size = 0;
    if (pipe.peek(reinterpret_cast<char*>(&size), headerSize) < headerSize || size < 0 ||
        pipe.bytesAvailable() - headerSize < size)
        return std::nullopt;
    pipe.skip(headerSize);
    return pipe.read(size);
}

std::optional<QByteArray> waitForMessage(QIODevice& pipe)
{
    qint64 size = 0;
    if (!readExactly(pipe, reinterpret_cast<char*>(&size), headerSize) || size < 0)
        return std::nullopt;
    QByteArray message(size, Qt::Uninitialized);
    return readExactly(pipe, message.data(), size) ? std::optional(message) : std::nullopt;
}

} // namespace lampwork
