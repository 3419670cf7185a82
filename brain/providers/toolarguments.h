#pragma once

#include <QJsonValue>

namespace mimamori {

// Between the input of a ToolUse and the JSON text that the protocols carry. What is not JSON stays a string.
[[nodiscard]] QJsonValue parseToolArguments(const QString &text);
[[nodiscard]] QString toolArgumentsText(const QJsonValue &arguments);

} // namespace mimamori
