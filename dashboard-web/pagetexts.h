#pragma once

#include <QJsonObject>

namespace mimamori {

/// What the page needs before it has a view, or without one: its labels by key, a few looks, and the scale of
/// times. In the reader's language.
[[nodiscard]] QJsonObject pageWords();

} // namespace mimamori
