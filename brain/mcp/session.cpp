#include "mcp/session.h"

#include "protocol/causes/mcp.h"

namespace mimamori::mcp {
namespace {

constexpr int mostUnaskedInSecond = 2000;
constexpr int methodNotFound = -32601;

QJsonObject envelope(QJsonObject fields)
{
    fields.insert("jsonrpc"_L1, "2.0"_L1);
    return fields;
}

} // namespace

Session::Session(Transport *transport, QObject *parent)
    : QObject(parent)
    , m_transport(transport)
{
    m_thisSecond.start();
    connect(transport, &Transport::received, this, &Session::receive);
    connect(transport, &Transport::failed, this, &Session::end);
}

Session::~Session()
{
    if (m_transport)
        m_transport->close(Transport::Closing::Politely);
}

void Session::request(const QString &method, const QJsonObject &parameters, Duration timeout,
                      const Callback<Incoming> &done, const Cancellation &cancellation)
{
    if (!m_transport)
        return done(Error::of(ErrorCode::Failed, causes::mcpCut()));
    const int id = ++m_lastId;
    auto *deadline = new QTimer(this);
    deadline->callOnTimeout(this,
                            [this, timeout] { end(causes::mcpSilent(QString::number(toSeconds(timeout)))); });
    deadline->start(std::min<Duration>(timeout, 24h));
    cancellation.onCancel(deadline, [this, id] { cancel(id); });
    m_waiting.insert(id, {done, deadline});
    m_transport->send(envelope({{u"id"_s, id}, {u"method"_s, method}, {u"params"_s, parameters}}));
}

void Session::notify(const QString &method, const QJsonObject &parameters)
{
    if (m_transport)
        m_transport->send(envelope({{u"method"_s, method}, {u"params"_s, parameters}}));
}

void Session::end(const Cause &cause)
{
    Transport *transport = std::exchange(m_transport, nullptr);
    if (!transport)
        return;
    transport->disconnect(this);
    transport->close(Transport::Closing::AtOnce);
    Q_EMIT ended(cause, transport->lastWords());
    while (!m_waiting.isEmpty())
        take(m_waiting.firstKey())(Error::of(ErrorCode::Failed, cause));
}

void Session::receive(const QByteArray &json)
{
    const auto message = json.size() > largestMessage ? std::nullopt : readMessage(json);
    if (message && message->method.isEmpty() && m_waiting.contains(message->id.toInt()))
        return take(message->id.toInt())(*message);
    if (json.size() > largestMessage || isFlooded())
        return end(causes::mcpFloods());
    // Many servers print a greeting or a log among their messages.
    if (!message)
        return;
    if (message->method.isEmpty())
        m_cancelled.remove(message->id.toInt());
    else if (!message->id.isUndefined())
        answer(*message);
    else if (message->method == "notifications/tools/list_changed"_L1)
        Q_EMIT toolsChanged();
}

// The Brain declares no capability: a server gets no roots, no model and no way to ask the user.
void Session::answer(const Incoming &request)
{
    const QJsonObject refusal{{u"code"_s, methodNotFound}, {u"message"_s, u"Method not found"_s}};
    const bool isPing = request.method == "ping"_L1;
    m_transport->send(envelope(
        {{u"id"_s, request.id}, {isPing ? u"result"_s : u"error"_s, isPing ? QJsonObject() : refusal}}));
}

void Session::cancel(int id)
{
    if (!m_waiting.contains(id))
        return;
    take(id);
    m_cancelled.insert(id);
    notify(u"notifications/cancelled"_s, {{u"requestId"_s, id}});
}

Callback<Incoming> Session::take(int id)
{
    const Waiting waiting = m_waiting.take(id);
    waiting.deadline->stop();
    waiting.deadline->deleteLater();
    if (m_transport)
        m_transport->forget(id);
    return waiting.done;
}

bool Session::isFlooded()
{
    if (m_thisSecond.hasExpired(1000)) {
        m_thisSecond.restart();
        m_unaskedThisSecond = 0;
    }
    return ++m_unaskedThisSecond > mostUnaskedInSecond;
}

} // namespace mimamori::mcp
