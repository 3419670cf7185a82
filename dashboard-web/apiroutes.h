#pragma once

#include "control/localcontroller.h"
#include "http/changefeed.h"
#include "http/server.h"

namespace mimamori {

/// The API that the page and remote dashboards use.
void addApiRoutes(http::Server &server, http::ChangeFeed &changes, LocalController &controller);

} // namespace mimamori
