#pragma once

#include "http/server.h"

namespace mimamori::http {

/// Gives everyone this response, with no token.
void serveFixed(Server &server, const QString &path, const Response &response);
/// Serves each file of a compiled-in folder below the path, which ends with a slash and is itself index.html.
void serveCompiledFiles(Server &server, const QString &folder, const QString &path,
                        const QByteArray &headers = {});
/// Header lines that keep a page from being framed, and from running or loading anything but its own files.
[[nodiscard]] QByteArray ownFilesOnlyHeaders(const QByteArray &imageSources = "'self'"_ba);

} // namespace mimamori::http
