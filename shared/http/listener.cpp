#include "http/listener.h"

#include "platform/processes.h"
#include "platform/sockets.h"
#include "protocol/causes/services.h"
#include "storage/logging.h"

#include <QNetworkProxy>

namespace mimamori::http {
namespace {

Q_LOGGING_CATEGORY(lcHttp, "mimamori.http", QtInfoMsg)

constexpr int descriptorsForOtherUses = 64;
constexpr int backlog = 1024;
/// Whatever their size, so that no status is too large for a few dashboards to read it side by side.
constexpr std::size_t bulksAlwaysAllowed = 4;

} // namespace

Listener::Listener(const HttpLimits &limits, RequestHandler &handler)
    : m_limits(limits)
    , m_handler(handler)
{
    const int wanted = std::min(limits.maxConnections, 1'000'000) + descriptorsForOtherUses;
    m_limits.maxConnections = std::max(reserveDescriptors(wanted) - descriptorsForOtherUses, 1);
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(backlog);
    // Qt stops accepting after any error, such as a passing lack of descriptors.
    connect(this, &QTcpServer::acceptError, this,
            [this] { QTimer::singleShot(100ms, this, &QTcpServer::resumeAccepting); });

    // Timeouts count ticks rather than read a clock, so time in which the server did not run is not counted.
    m_ticker.setInterval(std::min<Duration>(1s, std::min(limits.requestTimeout, limits.idleTimeout) / 4));
    connect(&m_ticker, &QTimer::timeout, this, &Listener::ageConnections);
}

Listener::~Listener()
{
    qDeleteAll(std::exchange(m_connections, {}));
}

Result<> Listener::open(const QUrl &address)
{
    const QHostAddress host(address.host());
    const auto port = static_cast<quint16>(address.port());
    if (listen(host == QHostAddress::AnyIPv6 ? QHostAddress::Any : host, port)) {
        qCInfo(lcHttp) << LogLine("listening").with("address", address.authority());
        if (!host.isLoopback()) {
            qCWarning(lcHttp) << LogLine("listening_beyond_loopback")
                                     .with("risk",
                                           u"Tokens travel as plain HTTP. Use a trusted network only."_s);
        }
        return {};
    }
    if (serverError() == QAbstractSocket::AddressInUseError) {
        const auto holder = listenerOn(port);
        return Error::of(ErrorCode::AlreadyRunning,
                         causes::portTaken(address.authority(),
                                           holder ? describeProcess(*holder) : causes::anotherProgram()));
    }
    return Error::of(ErrorCode::InvalidSettings, causes::cannotListen(address.authority(), errorString()));
}

void Listener::revoke(const std::function<bool(const Actor &)> &isRevoked)
{
    for (const auto connections = m_connections; Connection * connection : connections)
        connection->revoke(isRevoked);
}

void Listener::incomingConnection(qintptr descriptor)
{
    const bool isFull = m_connections.size() >= m_limits.maxConnections;
    Connection *evicted = isFull ? leastNeeded() : nullptr;
    if (evicted)
        evicted->drop();

    // A host that vanishes closes nothing, and its streams and turns would keep their places.
    limitPeerSilence(descriptor, std::chrono::ceil<std::chrono::seconds>(
                                     std::clamp<Duration>(m_limits.idleTimeout, 2s, 1h)));
    auto *connection = new Connection(descriptor, m_limits, m_handler, this);
    m_connections.insert(connection);
    connect(connection, &Connection::closed, this, [this, connection] { m_connections.remove(connection); });
    connect(connection, &Connection::bulkGrew, this, &Listener::limitBulk);
    if (isFull && !evicted) {
        connection->refuse({ErrorCode::TooManyConnections,
                            u"Every connection is at work. Try again, or raise http.max_connections."_s});
    }
    if (!m_ticker.isActive())
        m_ticker.start();
}

// Strangers go first, but not while they are few: a working client is a stranger too until its first request.
Connection *Listener::leastNeeded() const
{
    Connection *oldestStranger = nullptr;
    Connection *oldestTrusted = nullptr;
    int strangers = 0;
    for (Connection *connection : m_connections) {
        if (connection->isWorking())
            continue;
        strangers += connection->isTrusted() ? 0 : 1;
        Connection *&oldest = connection->isTrusted() ? oldestTrusted : oldestStranger;
        if (!oldest || connection->recency() < oldest->recency())
            oldest = connection;
    }
    return !oldestTrusted || strangers > m_limits.maxConnections / 4 ? oldestStranger : oldestTrusted;
}

void Listener::limitBulk()
{
    std::vector<Connection *> holders;
    qint64 total = 0;
    for (Connection *connection : std::as_const(m_connections)) {
        if (const qint64 bytes = connection->bulkBytes(); bytes > 0) {
            holders.push_back(connection);
            total += bytes;
        }
    }
    std::ranges::sort(holders, std::greater(), &Connection::bulkRecency);
    for (; total > m_limits.maxBufferedBytes && holders.size() > bulksAlwaysAllowed; holders.pop_back()) {
        total -= holders.back()->bulkBytes();
        holders.back()->shedBulk();
    }
}

void Listener::ageConnections()
{
    for (const auto connections = m_connections; Connection * connection : connections)
        connection->age(m_ticker.intervalAsDuration());
    if (m_connections.isEmpty())
        m_ticker.stop();
}

} // namespace mimamori::http
