#pragma once

#include "http/connection.h"

#include <QSet>
#include <QTcpServer>
#include <QTimer>

namespace mimamori::http {

/// Accepts connections, keeps their number under the cap, and runs their timeouts from one timer.
class Listener : public QTcpServer
{
    Q_OBJECT

public:
    Listener(const HttpLimits &limits, RequestHandler &handler);
    ~Listener() override;

    /// Fails with AlreadyRunning, naming the holder, if the port is taken.
    Result<> open(const QUrl &address);
    /// The setting, or less where the system allows fewer open files.
    [[nodiscard]] int maxConnections() const { return m_limits.maxConnections; }
    void revoke(const std::function<bool(const Actor &)> &isRevoked);

    using QTcpServer::addPendingConnection;

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    [[nodiscard]] Connection *leastNeeded() const;
    void limitBulk();
    void ageConnections();

    HttpLimits m_limits;
    RequestHandler &m_handler;
    QSet<Connection *> m_connections;
    QTimer m_ticker;
};

} // namespace mimamori::http
