#pragma once

#include <QByteArray>

#include <optional>

class QIODevice;

namespace lampwork {

// Each message on a pipe is an 8-byte length followed by the payload.

bool writeMessage(QIODevice& pipe, const QByteArray& message);
/// Returns the next message if it has arrived completely; otherwise returns nullopt and consumes nothing.
std::optional<QByteArray> tryReadMessage(QIODevice& pipe);
/// Blocks until the next message arrives on `pipe`. Returns nullopt if `pipe` is closed.
std::optional<QByteArray> waitForMessage(QIODevice& pipe);

} // namespace lampwork
