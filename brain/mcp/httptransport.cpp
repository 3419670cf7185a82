#include "mcp/httptransport.h"

#include "mcp/messages.h"
#include "protocol/causes/mcp.h"
#include "protocol/eventstream.h"
#include "protocol/json.h"

namespace mimamori::mcp {
namespace {

/// The session has its own, shorter limit for each request.
constexpr Duration longestExchange = 24h;
constexpr Duration timeForNotice = 5s;
constexpr int usualRetryMs = 1000;

} // namespace

/// One request, until it is forgotten. A stream that the server closes early is taken up again.
class HttpTransport::Exchange : public QObject
{
public:
    Exchange(HttpTransport &transport, const QByteArray &body)
        : QObject(&transport)
        , m_transport(transport)
    {
        HttpCall::Request request = transport.requestWith();
        request.body = body;
        start(request);
    }

    void abandon()
    {
        m_isAbandoned = true;
        deleteLater();
    }

private:
    void start(const HttpCall::Request &request)
    {
        delete std::exchange(m_call, new HttpCall(this));
        connect(m_call, &HttpCall::received, this, &Exchange::read);
        connect(m_call, &HttpCall::ended, this, &Exchange::end);
        m_call->start(request, longestExchange);
    }

    [[nodiscard]] bool isStream() const { return m_call->contentType().startsWith("text/event-stream"); }

    void read(const QByteArray &bytes)
    {
        if (m_isAbandoned || m_call->status() != 200)
            return;
        if (!m_call->mcpSession().isEmpty())
            m_transport.m_session = m_call->mcpSession();
        isStream() ? m_events.append(bytes) : void(m_body.append(bytes));
        while (const auto event = m_events.next())
            Q_EMIT m_transport.received(event->data);
        if (m_events.pendingBytes() + m_body.size() > largestMessage)
            Q_EMIT m_transport.failed(causes::mcpFloods());
    }

    void end(HttpCall::Ending ending)
    {
        if (!m_body.isEmpty() && ending == HttpCall::Ending::Whole)
            Q_EMIT m_transport.received(m_body);
        if (m_isAbandoned)
            return;
        if (ending == HttpCall::Ending::NotConnected)
            Q_EMIT m_transport.failed(causes::mcpUnreachable(m_call->reason()));
        else if (m_call->status() != 0 && m_call->status() != 200)
            Q_EMIT m_transport.failed(causes::mcpHttpStatus(m_call->status()));
        else if (m_events.lastId().isEmpty())
            Q_EMIT m_transport.failed(causes::mcpCut());
        else
            QTimer::singleShot(m_events.retryMs().value_or(usualRetryMs), Qt::PreciseTimer, this,
                               &Exchange::resume);
    }

    void resume()
    {
        start(m_transport.requestWith("Last-Event-ID: " + m_events.lastId().simplified() + "\r\n"));
    }

    HttpTransport &m_transport;
    HttpCall *m_call = nullptr;
    EventStreamReader m_events;
    QByteArray m_body;
    bool m_isAbandoned = false;
};

HttpTransport::HttpTransport(QUrl url, QByteArray key, QObject *owner)
    : Transport(owner)
    , m_url(std::move(url))
    , m_key(std::move(key))
{ }

HttpCall::Request HttpTransport::requestWith(const QByteArray &headers) const
{
    const auto line = [](const char *start, const QByteArray &value) {
        return value.isEmpty() ? QByteArray() : QByteArray(start + value + "\r\n");
    };
    return {m_url, "Accept: application/json, text/event-stream\r\n" + line("Authorization: Bearer ", m_key)
                       + line("MCP-Protocol-Version: ", m_version) + line("Mcp-Session-Id: ", m_session)
                       + headers};
}

void HttpTransport::send(const QJsonObject &message)
{
    m_unsent << message;
    sendNext();
}

void HttpTransport::sendNext()
{
    while (!m_isNotifying && !m_unsent.isEmpty()) {
        const QJsonObject message = m_unsent.takeFirst();
        if (message.contains("method"_L1) && message.contains("id"_L1)) {
            m_awaited.insert(message["id"_L1].toInt(), new Exchange(*this, toCompactJson(message)));
            continue;
        }
        m_isNotifying = true;
        auto *call = new HttpCall(this);
        connect(call, &HttpCall::ended, this, [this, call] {
            call->deleteLater();
            m_isNotifying = false;
            sendNext();
        });
        HttpCall::Request request = requestWith();
        request.body = toCompactJson(message);
        call->start(request, timeForNotice);
    }
}

void HttpTransport::forget(int id)
{
    m_unsent.removeIf(
        [id](const QJsonObject &message) { return message.contains("method"_L1) && message["id"_L1] == id; });
    if (Exchange *exchange = m_awaited.take(id))
        exchange->abandon();
}

void HttpTransport::close(Closing /*closing*/)
{
    m_unsent.clear();
    for (const auto exchanges = std::exchange(m_awaited, {}); Exchange * exchange : exchanges)
        exchange->abandon();
    if (m_session.isEmpty())
        return deleteLater();
    auto *call = new HttpCall(this);
    connect(call, &HttpCall::ended, this, &QObject::deleteLater);
    HttpCall::Request request = requestWith();
    request.deletes = true;
    call->start(request, timeForNotice);
}

} // namespace mimamori::mcp
