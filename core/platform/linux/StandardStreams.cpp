#include "core/platform/StandardStreams.h"

namespace lampwork {

bool openBinaryStandardStreams(QFile& input, QFile& output)
{
    return input.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered) &&
           output.open(stdout, QIODevice::WriteOnly);
}

} // namespace lampwork
