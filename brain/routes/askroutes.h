#pragma once

#include "http/server.h"

namespace mimamori {

class Assistant;

/// /ask and /warm.
void addAskRoutes(http::Server &server, Assistant &assistant);

} // namespace mimamori
