#pragma once

#include <QJsonObject>

namespace mimamori {

/// Every text of the page by its key, in the installed language.
[[nodiscard]] QJsonObject pageTexts();

} // namespace mimamori
