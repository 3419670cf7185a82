#pragma once

#include "support/scriptedserver.h"

namespace mimamori::test {

/// Gives every request the same answer at once, to show a client what no real Brain would.
class CannedServer
{
public:
    struct Request
    {
        Instant at;
        QJsonObject body;
    };

    CannedServer(int status, const QByteArray &body, const QByteArray &headers = {});

    [[nodiscard]] QString url() const;
    void answerWith(int status, const QByteArray &body, const QByteArray &headers = {});

    QList<Request> requests;
    bool hiccupOnce = false; ///< The next answer is a proxy's 502.

private:
    void serve(ScriptedCall &call);

    int m_status = 0;
    QByteArray m_body;
    QByteArray m_headers;
    ScriptedServer m_server;
};

} // namespace mimamori::test
