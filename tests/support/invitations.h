#pragma once

#include "support/installation.h"

namespace mimamori::test {

/// Addresses that are only ever shown, from a range that is kept for documentation.
inline constexpr QLatin1StringView shownChatAddress = "http://192.0.2.5:8420/chat/"_L1;
inline constexpr QLatin1StringView shownPageAddress = "http://192.0.2.5:8421/"_L1;
/// What would be markup in Qt, in HTML, in a menu and in a pattern.
inline constexpr QLatin1StringView nameWithMarkup = "<b>Mum</b> &amp; <img src=x> %1"_L1;

/// Makes the installation invite devices to those addresses.
void showPublicAddresses(Installation &home);
/// Makes it one under WSL whose Windows forwards no port, by its settings for a Brain that is not started.
void putBehindWslNat(Installation &home);

[[nodiscard]] bool canReadQrCodes();
/// What zbarimg reads in a PNG image. Empty if it finds no code.
[[nodiscard]] QString readQrCode(const QByteArray &png);

} // namespace mimamori::test
