#pragma once

#include "http/server.h"

namespace mimamori {

/// The page's compiled-in files, and its texts in every language.
void addPageRoutes(http::Server &server, Language language);
/// Header lines that keep the page from being framed, and from running or loading anything but its own files.
[[nodiscard]] QByteArray pageSecurityHeaders();

} // namespace mimamori
