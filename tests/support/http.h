#pragma once

#include "protocol/json.h"

#include <QUrl>

namespace mimamori::test {

struct Answer
{
    int status = 0; ///< 0 if nothing answered.
    QByteArray body;
    QJsonObject json;

    [[nodiscard]] QJsonValue operator[](const char *field) const { return json[QLatin1StringView(field)]; }
    /// "200", or with the error's code, "409 already_registered".
    [[nodiscard]] QString summary() const;
};

/// Each runs the event loop until the answer is there.
Answer get(const QUrl &url, const QByteArray &token = {});
Answer post(const QUrl &url, const QByteArray &token, const QByteArray &body);
Answer post(const QUrl &url, const QByteArray &token, const QJsonObject &body);

} // namespace mimamori::test
