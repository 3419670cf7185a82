#include "cannedserver.h"

#include "platform/clock.h"

namespace mimamori::test {

CannedServer::CannedServer(int status, const QByteArray &body, const QByteArray &headers)
    : m_server([this](ScriptedCall &call) { serve(call); })
{
    answerWith(status, body, headers);
}

QString CannedServer::url() const
{
    return m_server.url().toString();
}

void CannedServer::answerWith(int status, const QByteArray &body, const QByteArray &headers)
{
    m_status = status;
    m_body = body;
    m_headers = headers;
}

void CannedServer::serve(ScriptedCall &call)
{
    requests.append({systemNow().monotonic, call.json});
    if (std::exchange(hiccupOnce, false))
        call.reply(502, QByteArray());
    else
        call.reply(m_status, m_body, m_headers);
}

} // namespace mimamori::test
