#pragma once

#include "http/server.h"

namespace mimamori {

class Assistant;

/// /v1/models and /v1/chat/completions, in which each agent is a model.
void addOpenAiRoutes(http::Server &server, Assistant &assistant);

} // namespace mimamori
