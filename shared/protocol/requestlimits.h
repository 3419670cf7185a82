#pragma once

#include "protocol/result.h"

#include <QJsonValue>

namespace mimamori {

// What a question may hold, beside its size in bytes. They bound the work and the memory that it causes.

inline constexpr qsizetype mostJsonValues = 100'000;
inline constexpr qsizetype deepestJson = 128;
inline constexpr qsizetype mostMessages = 10'000;
inline constexpr qsizetype mostTools = 1000;
inline constexpr qsizetype mostImages = 1000;
inline constexpr qsizetype mostStops = 1000;
inline constexpr qsizetype mostContextBytes = 4096;
inline constexpr int longestLingerSeconds = 600;

/// Before it is parsed, which takes far more memory for a value than its bytes do. Fails with BodyTooLarge.
[[nodiscard]] Result<> checkJsonExtent(QByteArrayView json);
/// Fails with InvalidField for a longer list.
[[nodiscard]] Result<> checkCount(const QJsonObject &object, QLatin1StringView field, qsizetype most);

} // namespace mimamori
