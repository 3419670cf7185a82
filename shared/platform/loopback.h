#pragma once

#include <QUrl>

namespace mimamori {

[[nodiscard]] bool isLoopback(const QString &host);
/// "localhost" resolves to ::1 first, where servers often do not listen, and under WSL that attempt stalls.
[[nodiscard]] QUrl preferIpv4Loopback(QUrl url);

} // namespace mimamori
