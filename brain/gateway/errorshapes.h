#pragma once

#include "gateway/route.h"
#include "http/response.h"

namespace mimamori::gateway {

// An error in the shape that a protocol's clients can read. Each still has the Brain's own code.

[[nodiscard]] http::Response errorResponse(Protocol protocol, const Error &error);
/// With the provider's status, if it is the provider that refused.
[[nodiscard]] http::Response relayedErrorResponse(Protocol protocol, const Error &error);
/// The last record of a stream.
[[nodiscard]] QByteArray errorRecord(Protocol protocol, const Error &error);

} // namespace mimamori::gateway
