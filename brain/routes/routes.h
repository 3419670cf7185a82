#pragma once

#include "http/changefeed.h"
#include "http/server.h"

namespace mimamori {

class Brain;

void addBrainRoutes(http::Server &server, http::ChangeFeed &changes, Brain &brain);

} // namespace mimamori
