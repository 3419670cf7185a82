#include "http/changefeed.h"

namespace mimamori::http {

ChangeFeed::ChangeFeed(int maxSubscribers)
    : m_maxSubscribers(maxSubscribers)
{
    m_pause.setSingleShot(true);
    m_pause.setTimerType(Qt::PreciseTimer);
    m_pause.setInterval(100ms);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (std::exchange(m_hasUnsentChange, false))
            notify();
    });
    m_keepAlive.setInterval(1s);
    connect(&m_keepAlive, &QTimer::timeout, this, [this] { broadcast(": alive\n\n"_ba); });
}

ChangeFeed::~ChangeFeed()
{
    for (const auto &[id, subscriber] : m_subscribers)
        subscriber.endStream();
}

void ChangeFeed::subscribe(const Responder &responder)
{
    if (std::ssize(m_subscribers) >= m_maxSubscribers) {
        return responder.fail(
            {ErrorCode::TooManyConnections,
             u"Too many event streams are open. Close some, or raise http.max_connections."_s});
    }
    responder.beginStream(Response::eventStream(": alive\n\n"_ba));
    if (!responder.isOpen())
        return;
    m_subscribers.emplace(++m_lastId, responder);
    responder.keepOpen([this, id = m_lastId] { unsubscribe(id); });
    if (m_subscribers.size() == 1) {
        m_keepAlive.start();
        Q_EMIT audienceChanged(true);
    }
}

void ChangeFeed::notify()
{
    if (m_subscribers.empty())
        return;
    if (m_pause.isActive()) {
        m_hasUnsentChange = true;
        return;
    }
    broadcast("event: changed\ndata: {}\n\n"_ba);
    m_pause.start();
}

void ChangeFeed::unsubscribe(quint64 id)
{
    m_subscribers.erase(id);
    if (m_subscribers.empty()) {
        m_keepAlive.stop();
        Q_EMIT audienceChanged(false);
    }
}

void ChangeFeed::broadcast(const QByteArray &text)
{
    for (const auto &[id, subscriber] : m_subscribers)
        subscriber.stream(text);
}

} // namespace mimamori::http
