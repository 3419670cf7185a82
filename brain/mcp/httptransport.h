#pragma once

#include "mcp/transport.h"
#include "providers/httpcall.h"

namespace mimamori::mcp {

/// Streamable HTTP: a POST for each message, whose answer is the reply or a stream that leads to it.
class HttpTransport : public Transport
{
    Q_OBJECT

public:
    HttpTransport(QUrl url, QByteArray key, QObject *owner);

    void send(const QJsonObject &message) override;
    void forget(int id) override;
    void setProtocolVersion(const QString &version) override { m_version = version.toLatin1(); }
    void close(Closing closing) override;
    [[nodiscard]] bool isChild() const override { return false; }

private:
    class Exchange;

    [[nodiscard]] HttpCall::Request requestWith(const QByteArray &headers = {}) const;
    void sendNext();

    QUrl m_url;
    QByteArray m_key;
    QByteArray m_version;
    QByteArray m_session;
    QMap<int, Exchange *> m_awaited; ///< By the request's id.
    /// A notification has no reply, so what follows it waits here until it has been taken.
    QList<QJsonObject> m_unsent;
    bool m_isNotifying = false;
};

} // namespace mimamori::mcp
