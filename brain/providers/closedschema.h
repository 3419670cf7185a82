#pragma once

#include <QByteArray>

namespace mimamori {

/// The JSON Schema with "additionalProperties": false in each object that does not say otherwise, as
/// Anthropic demands of an answer's. The keys keep their order.
[[nodiscard]] QByteArray closedSchema(const QByteArray &schema);

} // namespace mimamori
