#pragma once

#include "http/server.h"
#include "protocol/language.h"

namespace mimamori {

/// The household's chat, at /chat/. Its files are compiled into the program.
void addChatRoutes(http::Server &server, Language language, const QString &version, const QString &commit);

} // namespace mimamori
