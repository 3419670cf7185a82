#pragma once

#include "http/server.h"

namespace mimamori {

class Assistant;

/// /ask and /session/...
void addConversationRoutes(http::Server &server, Assistant &assistant);

} // namespace mimamori
