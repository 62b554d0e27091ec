#include "core/platform/StandardStreams.h"

#include <fcntl.h>
#include <io.h>

namespace lampwork {

bool openBinaryStandardStreams(QFile& input, QFile& output)
{
    const auto setBinaryMode = [](FILE* stream) {
        return _fileno(stream) >= 0 && _setmode(_fileno(stream), _O_BINARY) >= 0;
    };
    return setBinaryMode(stdin) && setBinaryMode(stdout) &&
           input.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered) &&
           output.open(stdout, QIODevice::WriteOnly);
}

} // namespace lampwork
