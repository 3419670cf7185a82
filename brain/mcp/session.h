#pragma once

#include "mcp/messages.h"
#include "mcp/transport.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QSet>

namespace mimamori::mcp {

/// JSON-RPC over one transport. Any fault ends it, and with it every request that waits.
class Session : public QObject
{
    Q_OBJECT

public:
    Session(Transport *transport, QObject *parent);
    ~Session() override;

    /// Reports once, unless it is cancelled. A refusal by the server is a reply like any other.
    void request(const QString &method, const QJsonObject &parameters, Duration timeout,
                 const Callback<Incoming> &done, const Cancellation &cancellation = {});
    void notify(const QString &method, const QJsonObject &parameters = {});
    void end(const Cause &cause);

    /// Null once it has ended.
    [[nodiscard]] Transport *transport() const { return m_transport; }
    /// A request has no reply yet. A server may ignore a cancellation, so a cancelled one counts too.
    [[nodiscard]] bool mayBeWorking() const { return !m_waiting.isEmpty() || !m_cancelled.isEmpty(); }

Q_SIGNALS:
    void toolsChanged();
    /// Before the requests that wait hear of it.
    void ended(const mimamori::Cause &cause, const QString &lastWords);

private:
    struct Waiting
    {
        Callback<Incoming> done;
        QTimer *deadline;
    };

    void receive(const QByteArray &json);
    void answer(const Incoming &request);
    void cancel(int id);
    Callback<Incoming> take(int id);
    [[nodiscard]] bool isFlooded();

    QPointer<Transport> m_transport;
    int m_lastId = 0;
    QMap<int, Waiting> m_waiting;
    QSet<int> m_cancelled;
    QElapsedTimer m_thisSecond;
    int m_unaskedThisSecond = 0;
};

} // namespace mimamori::mcp
