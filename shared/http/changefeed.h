#pragma once

#include "http/responder.h"
#include "protocol/time.h"

#include <QTimer>

#include <map>

namespace mimamori::http {

/// Server-sent events that say "read again": the first at once, then at most ten a second. Comments in
/// between show each subscriber that the server is alive.
class ChangeFeed : public QObject
{
    Q_OBJECT

public:
    explicit ChangeFeed(int maxSubscribers);
    ~ChangeFeed() override;

    void subscribe(const Responder &responder);
    void notify();

Q_SIGNALS:
    void audienceChanged(bool hasSubscribers);

private:
    void unsubscribe(quint64 id);
    void broadcast(const QByteArray &text);

    int m_maxSubscribers;
    std::map<quint64, Responder> m_subscribers;
    quint64 m_lastId = 0;
    bool m_hasUnsentChange = false;
    QTimer m_pause;
    QTimer m_keepAlive;
};

} // namespace mimamori::http
