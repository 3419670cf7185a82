#pragma once

#include "platform/httpclient.h"
#include "protocol/devices.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace mimamori {

/// This host asks one of the two servers to let it join, and waits for the operator. A slot may delete it.
class Joining : public QObject
{
    Q_OBJECT

public:
    using Tokens = QMap<Role, QByteArray>;

    Joining(QUrl server, const JoinRequest &request, QObject *parent = nullptr);

    /// This host's name, cut to what a device's may be.
    [[nodiscard]] static QString usualName();

Q_SIGNALS:
    /// Show these digits.
    void waiting(const QString &code);
    /// Once: the tokens of the roles that were allowed. Fails with PairingClosed, or with Unauthorized if
    /// refused.
    void finished(const mimamori::Result<mimamori::Joining::Tokens> &tokens);

private:
    void poll();
    void finish(const Result<Tokens> &tokens);

    QUrl m_server;
    JoinTicket m_ticket;
    QDeadlineTimer m_patience;
    QTimer m_nextPoll;
    HttpClient m_client;
};

} // namespace mimamori
