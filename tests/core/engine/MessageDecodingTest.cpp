#include "core/ipc/Messages.h"
#include "tests/support/Suite.h"

using namespace lampwork;

class MessageDecodingTest : public QObject {
    Q_OBJECT

private slots:
    void rejectsTruncatedMessage()
    {
        const QByteArray message =
            encodeRequest(DrawRequest{.passes = {{.drawCalls = {{.uniforms = {{"a", {1, 2}}}}}}}});
        QVERIFY(decodeRequest(message));
        for (qsizetype size = 0; size < message.size(); ++size)
            QVERIFY(!decodeRequest(message.first(size)));
    }

    void rejectsInvalidLength()
    {
        // Qt reads a length of all ones as -1, which would decode as an empty string.
        QByteArray message = encodeResponse(ErrorResponse{});
        message.replace(message.size() - 8, 8, QByteArray(8, '\xFF'));
        QVERIFY(!decodeResponse(message));
    }
};

LAMPWORK_SUITE(MessageDecodingTest)
#include "MessageDecodingTest.moc"
