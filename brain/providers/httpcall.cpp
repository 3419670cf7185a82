#include "providers/httpcall.h"

#include "platform/callbacks.h"
#include "platform/loopback.h"
#include "protocol/causes/requests.h"

#include <QNetworkProxy>
#include <QSslSocket>

namespace mimamori {
namespace {

constexpr Duration connectTimeout = 10s;
// Also how much one turn of the event loop spends on one stream.
constexpr qint64 readBufferBytes = 32 * 1024;
// Waking for each of thousands of tokens a second would take CPU from the model, so such a stream is let
// gather.
constexpr Duration fastPace = 2ms;
constexpr Duration gatheringTime = 3ms;

QByteArray headOf(const HttpCall::Request &request)
{
    const QByteArray target =
        request.url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment);
    const char *method = request.deletes ? "DELETE " : request.body ? "POST " : "GET ";
    QByteArray head = method + QByteArray(target.startsWith('/') ? "" : "/") + target
                      + " HTTP/1.1\r\nHost: " + request.url.authority(QUrl::FullyEncoded).toLatin1()
                      + "\r\nUser-Agent: mimamori\r\nAccept-Encoding: identity\r\nConnection: close\r\n"
                      + request.headers;
    if (request.body) {
        head += "Content-Type: application/json\r\nContent-Length: "
                + QByteArray::number(request.body->size()) + "\r\n";
    }
    return head + "\r\n";
}

/// Left to itself, a socket would ask for the proxy of plain HTTP.
QNetworkProxy proxyFor(const QUrl &url)
{
    if (url.scheme() == "https"_L1 && !isLoopback(url.host())) {
        for (const auto all = QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url));
             const QNetworkProxy &proxy : all) {
            if (proxy.capabilities().testFlag(QNetworkProxy::TunnelingCapability))
                return proxy;
        }
    }
    return QNetworkProxy::NoProxy;
}

} // namespace

HttpCall::HttpCall(QObject *parent)
    : QObject(parent)
{
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, [this] { end(Ending::TimedOut); });
    m_gathering.setSingleShot(true);
    m_gathering.setTimerType(Qt::PreciseTimer);
    connect(&m_gathering, &QTimer::timeout, this, [this] {
        m_sinceRead.start();
        m_socket->setReadBufferSize(readBufferBytes);
        if (!m_isPaused)
            read();
    });
}

HttpCall::~HttpCall()
{
    hangUp();
}

void HttpCall::start(const Request &request, Duration timeout)
{
    const QUrl url = preferIpv4Loopback(request.url);
    auto *secure = url.scheme() == "https"_L1 ? new QSslSocket : nullptr;
    m_socket = secure ? secure : new QTcpSocket;
    m_socket->setReadBufferSize(readBufferBytes);
    m_socket->setProxy(proxyFor(url));
    connect(m_socket, &QTcpSocket::readyRead, this, &HttpCall::readOrGather);
    // Queued, since a socket must not be closed from within its own failure.
    connect(m_socket, &QTcpSocket::errorOccurred, this, &HttpCall::loseConnection, Qt::QueuedConnection);

    setTimeout(std::min(timeout, connectTimeout));
    const auto whenConnected = [this, request, timeout] {
        setTimeout(timeout);
        send(request);
    };
    if (secure) {
        connect(secure, &QSslSocket::encrypted, this, whenConnected, Qt::SingleShotConnection);
        secure->connectToHostEncrypted(url.host(), static_cast<quint16>(url.port(443)));
    } else {
        connect(m_socket, &QTcpSocket::connected, this, whenConnected, Qt::SingleShotConnection);
        m_socket->connectToHost(url.host(), static_cast<quint16>(url.port(80)));
    }
}

void HttpCall::setTimeout(Duration timeout)
{
    m_deadline.start(std::min(timeout, Duration(std::numeric_limits<int>::max())));
}

void HttpCall::pause()
{
    m_isPaused = true;
    m_deadline.stop();
}

void HttpCall::resume()
{
    if (!std::exchange(m_isPaused, false) || !m_socket)
        return;
    m_deadline.start();
    read();
}

void HttpCall::send(const Request &request)
{
    m_wasSent = true;
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    // The socket shares a large body, where joining the two would copy it.
    const QByteArray body = request.body.value_or(QByteArray());
    const bool isSmall = body.size() < readBufferBytes;
    m_socket->write(isSmall ? QByteArray(headOf(request) + body) : headOf(request));
    if (!isSmall)
        m_socket->write(body);
    m_socket->flush();
}

void HttpCall::readOrGather()
{
    if (m_gathering.isActive() || m_isPaused)
        return;
    const bool isFast = m_sinceRead.isValid() && m_sinceRead.elapsed() < fastPace.count();
    m_sinceRead.start();
    if (isFast && m_socket->bytesAvailable() < readBufferBytes / 4 && !qobject_cast<QSslSocket *>(m_socket)) {
        m_socket->setReadBufferSize(1); // A socket whose buffer is full is not watched.
        m_gathering.start(gatheringTime);
    }
    read();
}

void HttpCall::read()
{
    const QByteArray bytes = m_framer.read(m_socket->readAll());
    if (!bytes.isEmpty() && !outlives(this, [&] { Q_EMIT received(bytes); }))
        return;
    if (m_framer.isWhole())
        end(Ending::Whole);
    else if (m_framer.isMalformed())
        end(Ending::NotHttp);
}

void HttpCall::loseConnection()
{
    if (!m_socket)
        return;
    if (!m_wasSent) {
        const bool wasRefused = m_socket->error() == QAbstractSocket::ConnectionRefusedError;
        m_reason = wasRefused ? causes::nothingListens() : m_socket->errorString();
        return end(Ending::NotConnected);
    }
    if (m_socket->bytesAvailable() > 0 && (!outlives(this, [this] { read(); }) || !m_socket))
        return;
    m_framer.close();
    end(m_framer.isWhole() ? Ending::Whole : Ending::Cut);
}

void HttpCall::end(Ending ending)
{
    hangUp();
    Q_EMIT ended(ending);
}

void HttpCall::hangUp()
{
    m_deadline.stop();
    m_gathering.stop();
    if (QTcpSocket *socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        socket->abort();
        socket->deleteLater();
    }
}

} // namespace mimamori
