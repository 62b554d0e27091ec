#pragma once

#include "core/ipc/Response.h"

namespace lampwork {

QByteArray encodeRequest(const Request& request);
QByteArray encodeResponse(const Response& response);
std::optional<Request> decodeRequest(const QByteArray& bytes);
std::optional<Response> decodeResponse(const QByteArray& bytes);

ContentId computeProgramId(const ProgramText& program);
/// Hashes every input of `pass`, so that equal ids imply equal pixels.
PassId computePassId(const Pass& pass);

} // namespace lampwork
