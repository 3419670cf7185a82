#pragma once

#include "protocol/result.h"

#include <optional>

namespace mimamori::http {

/// What the guard needs from a request's line and header fields.
struct RequestHead
{
    QByteArray method;
    QByteArray target;
    bool isHttp10 = false;
    bool wantsClose = false;
    bool expectsContinue = false;
    bool isChunked = false;
    std::optional<qint64> contentLength;
    QByteArray bearerToken;
    QByteArray apiKey; ///< From x-api-key.
    QByteArray origin;
    QByteArray preflightHeaders;

    /// The text up to the empty line. Whatever two parsers could read in two ways fails with BadRequest.
    [[nodiscard]] static Result<RequestHead> parse(QByteArrayView text);
};

[[nodiscard]] Error badRequest(const char *problem);
/// Digits only, saturating far above any limit.
[[nodiscard]] std::optional<qint64> parseSize(QByteArrayView digits, int base);

} // namespace mimamori::http
