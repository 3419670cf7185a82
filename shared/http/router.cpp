#include "http/router.h"

#include "http/listener.h"

#include <QHttpServer>
#include <QHttpServerResponder>
#include <QRegularExpression>

namespace mimamori::http {
namespace {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
using QtResponder = QHttpServerResponder &;
#else
using QtResponder = QHttpServerResponder &&;
#endif

QHttpServerRequest::Methods qtMethodsOf(Method method)
{
    using QtMethod = QHttpServerRequest::Method;
    if (method == Method::Get)
        return QtMethod::Get | QtMethod::Head;
    return method == Method::Post ? QtMethod::Post : QtMethod::Delete;
}

} // namespace

class Router::Feed : public QTcpSocket
{
public:
    explicit Feed(QObject *parent)
        : QTcpSocket(parent)
    {
        setSocketState(ConnectedState);
        QIODevice::open(ReadWrite);
    }
    ~Feed() override { setSocketState(UnconnectedState); }

    void deliver(QByteArrayView bytes)
    {
        m_pending = bytes;
        Q_EMIT readyRead();
        m_pending = {};
    }

    qint64 bytesAvailable() const override { return m_pending.size() + QTcpSocket::bytesAvailable(); }

protected:
    qint64 readData(char *data, qint64 maxSize) override
    {
        const qint64 size = std::min<qint64>(maxSize, m_pending.size());
        std::copy_n(m_pending.begin(), size, data);
        m_pending = m_pending.sliced(size);
        return size;
    }
    qint64 writeData(const char *, qint64 size) override { return size; }

private:
    QByteArrayView m_pending;
};

Router::Router(Listener &listener)
    : m_listener(listener)
    , m_server(std::make_unique<QHttpServer>())
{ }

Router::~Router()
{
    m_listener.setParent(nullptr);
}

void Router::add(Method method, const QString &path, std::size_t route)
{
    constexpr auto placeholder = "<arg>"_L1;
    const QString pattern =
        QRegularExpression::escape(path).replace(QRegularExpression::escape(placeholder), placeholder);
    const auto addWith = [&]<typename... Arguments>() {
        m_server->route(pattern, qtMethodsOf(method),
                        [this, route](const Arguments &...arguments, const QHttpServerRequest &request,
                                      QtResponder) { m_match = {route, request.body(), {arguments...}}; });
    };
    switch (path.count(placeholder)) {
    case 0:
        return addWith.operator()<>();
    case 1:
        return addWith.operator()<QString>();
    default:
        return addWith.operator()<QString, QString>();
    }
}

std::optional<Router::Match> Router::match(QByteArrayView method, QByteArrayView target, QByteArrayView body)
{
    // From Qt 6.10, QHttpServer closes a socket that has been idle.
    if (!m_feed || m_feed->state() != QAbstractSocket::ConnectedState) {
        m_server->bind(&m_listener);
        m_feed = new Feed(m_server.get());
        m_listener.addPendingConnection(m_feed);
    }
    QByteArray request;
    request.reserve(target.size() + body.size() + 64);
    request.append(method).append(' ').append(target).append(" HTTP/1.1\n");
    if (!body.isEmpty())
        request.append("Content-Length:").append(QByteArray::number(body.size())).append('\n');
    m_feed->deliver(request.append('\n').append(body));
    return std::exchange(m_match, std::nullopt);
}

} // namespace mimamori::http
