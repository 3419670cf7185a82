#pragma once

#include "http/server.h"

namespace mimamori {

/// The page's compiled-in files, and its texts in every language.
void addPageRoutes(http::Server &server, Language language);

} // namespace mimamori
