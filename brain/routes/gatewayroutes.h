#pragma once

#include "gateway/gateway.h"
#include "http/server.h"

namespace mimamori {

void addGatewayRoutes(http::Server &server, Assistant &assistant, gateway::Gateway &gateway);

} // namespace mimamori
