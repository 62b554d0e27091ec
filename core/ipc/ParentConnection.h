#pragma once

#include <QCoreApplication>
#include <QFile>

namespace lampwork {

/// A child process's end of the pipes to its parent; see MessageFraming.h. Installs the parent's UI language.
class ParentConnection {
public:
    ParentConnection(int& argc, char** argv);

    /// Returns false if the parent has closed the pipe.
    bool send(const QByteArray& message);
    /// Blocks until the next message arrives. Returns an empty array if the parent has closed the pipe.
    QByteArray receive();

private:
    QCoreApplication m_application;
    QFile m_input;
    QFile m_output;
};

} // namespace lampwork
