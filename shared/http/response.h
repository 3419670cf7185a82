#pragma once

#include "protocol/error.h"

namespace mimamori::http {

struct Response
{
    QByteArray body;
    QByteArray contentType = "application/json; charset=utf-8"_ba;
    int status = 200;
    QByteArray headers; ///< Further lines, each with its CRLF.

    [[nodiscard]] static Response of(const QJsonObject &object);
    [[nodiscard]] static Response of(const Error &error);
    /// For Responder::beginStream(): server-sent events, which a proxy is asked not to buffer.
    [[nodiscard]] static Response eventStream(const QByteArray &start = {});

    /// The status line and the header lines that depend on the response alone.
    void appendHead(QByteArray &out) const;
};

} // namespace mimamori::http
