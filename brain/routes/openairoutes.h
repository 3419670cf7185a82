#pragma once

#include "gateway/gateway.h"
#include "http/server.h"

namespace mimamori {

/// The Brain as an OpenAI server, whose models are its agents. Any other name is left to the gateway.
void addOpenAiRoutes(http::Server &server, Assistant &assistant, gateway::Gateway &gateway);

} // namespace mimamori
