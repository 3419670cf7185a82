#include "control/changestream.h"

#include <QNetworkReply>

namespace mimamori {

ChangeStream::ChangeStream(std::function<QUrl()> url, std::function<Result<QByteArray>()> token)
    : m_url(std::move(url))
    , m_token(std::move(token))
{
    // A live server sends a comment every second.
    m_silence.setInterval(3s);
    m_retry.setInterval(1s);
    m_retry.setSingleShot(true);
    connect(&m_silence, &QTimer::timeout, this, &ChangeStream::lose);
    connect(&m_retry, &QTimer::timeout, this, &ChangeStream::open);
}

ChangeStream::~ChangeStream()
{
    close();
}

void ChangeStream::setActive(bool isActive)
{
    close();
    if (isActive)
        open();
}

void ChangeStream::retryNow()
{
    if (m_retry.isActive())
        setActive(true);
}

void ChangeStream::open()
{
    const auto token = m_token();
    if (!token)
        return m_retry.start();
    m_reply = m_client.open({m_url(), *token});
    connect(m_reply, &QNetworkReply::readyRead, this, &ChangeStream::read);
    connect(m_reply, &QNetworkReply::finished, this, &ChangeStream::lose);
    m_silence.start();
}

void ChangeStream::read()
{
    if (m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute) != 200)
        return;
    m_silence.start();
    bool hasNews = !std::exchange(m_isConnected, true);
    while (m_reply->canReadLine())
        hasNews |= m_reply->readLine().trimmed() == "event: changed";
    if (hasNews)
        Q_EMIT changed();
}

void ChangeStream::lose()
{
    const bool wasConnected = m_isConnected;
    close();
    m_retry.start();
    if (wasConnected)
        Q_EMIT changed();
}

void ChangeStream::close()
{
    m_silence.stop();
    m_retry.stop();
    m_isConnected = false;
    if (QNetworkReply *reply = std::exchange(m_reply, nullptr)) {
        reply->disconnect(this);
        reply->abort();
        reply->deleteLater();
    }
}

} // namespace mimamori
