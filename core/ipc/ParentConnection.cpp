#include "core/ipc/ParentConnection.h"

#include "core/base/Language.h"
#include "core/ipc/MessageFraming.h"
#include "core/platform/StandardStreams.h"

#include <clocale>

namespace lampwork {

ParentConnection::ParentConnection(int& argc, char** argv) : m_application(argc, argv)
{
    // QCoreApplication applies the user's locale, in which a library might parse "0.5" as 0.
    std::setlocale(LC_NUMERIC, "C");
    installTranslations();
    if (!openBinaryStandardStreams(m_input, m_output))
        qFatal("This program is started by lampwork, with pipes");
}

bool ParentConnection::send(const QByteArray& message)
{
    return writeMessage(m_output, message) && m_output.flush();
}

QByteArray ParentConnection::receive()
{
    return waitForMessage(m_input).value_or(QByteArray());
}

} // namespace lampwork
