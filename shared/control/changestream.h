#pragma once

#include "platform/httpclient.h"

#include <QPointer>
#include <QTimer>

namespace mimamori {

/// Follows a server's event stream, and reconnects by itself.
class ChangeStream : public QObject
{
    Q_OBJECT

public:
    /// Both are asked for at each connection, since the server may have moved and the token been rotated.
    ChangeStream(std::function<QUrl()> url, std::function<Result<QByteArray>()> token);
    ~ChangeStream() override;

    void setActive(bool isActive);
    /// Skips the wait before the next attempt, if there is one.
    void retryNow();

Q_SIGNALS:
    /// The server said so, or it has been found or lost.
    void changed();

private:
    void open();
    void read();
    void lose();
    void close();

    std::function<QUrl()> m_url;
    std::function<Result<QByteArray>()> m_token;
    HttpClient m_client;
    QPointer<QNetworkReply> m_reply;
    bool m_isConnected = false;
    QTimer m_silence;
    QTimer m_retry;
};

} // namespace mimamori
