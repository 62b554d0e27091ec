// lampwork-importer: imports the one model requested on standard input.

#include "core/ipc/ParentConnection.h"
#include "core/workers/importer/Importer.h"

using namespace lampwork;

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): the parent reports an abort as a crash
{
    ParentConnection parentConnection(argc, argv);
    const std::optional<ImportRequest> request = decodeImportRequest(parentConnection.receive());
    if (!request)
        return 1;
    importModel(*request, [&](const ImportMessage& message) {
        if (parentConnection.send(encodeImportMessage(message)) && std::holds_alternative<ImportResponse>(message))
            parentConnection.receive();
    });
    return 0;
}
