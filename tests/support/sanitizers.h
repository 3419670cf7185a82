#pragma once

#include <QtGlobal>

namespace mimamori::test {

/// ASan reserves terabytes and holds on to what is freed, so no bound on memory can be checked under it.
inline constexpr bool isSanitized = __has_feature(address_sanitizer);

} // namespace mimamori::test
