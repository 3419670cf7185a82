#pragma once

#include "protocol/error.h"

namespace mimamori {

// Reading a server's refusal. Its words may quote the prompt or the key, so none of them is passed on.

inline constexpr qsizetype maxRefusalBytes = 64 * 1024;

struct RefusalMeaning
{
    ErrorCode code;
    Cause predicate;
};

/// The status is 200 for an error within a stream.
[[nodiscard]] RefusalMeaning meaningOfRefusal(int status, const QByteArray &body);
/// Only fields that look like identifiers, and that are no part of the key.
[[nodiscard]] ProviderRefusal detailsOfRefusal(int status, const QByteArray &body,
                                               const QByteArray &retryAfter, const QByteArray &key);
/// Of a stream, in any of the protocols.
[[nodiscard]] bool isErrorRecord(const QJsonObject &record);

} // namespace mimamori
