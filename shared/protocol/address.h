#pragma once

#include "protocol/literals.h"

#include <QUrl>

#include <optional>

namespace mimamori {

inline constexpr quint16 defaultBrainPort = 8420;
inline constexpr quint16 defaultWebPort = 8421;

/// A server's address as people paste it: the scheme may be missing, and a slash may end it. Without a scheme
/// and a port, defaultPort applies. Credentials, a query or a fragment make it invalid.
[[nodiscard]] std::optional<QUrl> parseServerUrl(const QString &text, quint16 defaultPort);

/// Keeps the sub-path of a reverse proxy.
[[nodiscard]] QUrl withPath(QUrl server, const QString &path);

/// Turns an address that only a listener can use (0.0.0.0, ::) into loopback.
[[nodiscard]] QUrl reachableUrl(QUrl listening);

} // namespace mimamori
