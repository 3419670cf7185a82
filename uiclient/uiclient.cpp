#include <mimamori/uiclient.h>

#include "brainlink.h"
#include "optionmaps.h"
#include "platform/clock.h"
#include "platform/hostid.h"
#include "platform/instancelock.h"
#include "platform/terminationwatcher.h"
#include "protocol/text.h"

#include <QPointer>
#include <QThread>

namespace mimamori {
namespace {

constexpr int intervalsPerDefaultExpiry = 3;

Error badOption(const QString &message)
{
    return {ErrorCode::Usage, message};
}

Result<> checkOptions(const UiClient::Options &options)
{
    if (!isValidKeyPart(options.kind))
        return badOption(UiClient::tr("The kind must be 1 to 128 characters without control characters."));
    if (!options.target.isEmpty() && !isValidKeyPart(options.target))
        return badOption(UiClient::tr("The target must be 1 to 128 characters without control characters."));
    if (!options.policy.isEmpty() && !InstancePolicy::parse(options.policy)) {
        return badOption(
            UiClient::tr("\"%1\" is not a policy. Use multi, host:N or limit:N, where N is 1 or more.")
                .arg(escapeControls(options.policy)));
    }
    if (options.interval <= 0ms || options.expiry.value_or(1ms) <= 0ms)
        return badOption(UiClient::tr("The interval and the expiry must be longer than zero."));
    if (options.retention.value_or(0ms) < 0ms || options.shutdownWait.value_or(0ms) < 0ms)
        return badOption(UiClient::tr("The retention and the shutdown wait must not be negative."));
    return {};
}

Heartbeat heartbeatFor(const UiClient::Options &options, const TargetKey &key, const InstancePolicy &policy)
{
    const Duration defaultExpiry = fromSeconds(toSeconds(options.interval) * intervalsPerDefaultExpiry);
    return {
        .protocolVersion = options.acceptsExitRequests ? currentProtocolVersion : oldestProtocolVersion,
        .key = key,
        .processId = QUuid::createUuid(),
        .interval = options.interval,
        .expiry = options.expiry.value_or(defaultExpiry),
        .policy = policy,
        .labels = {systemNow().wall, options.commit, options.version, Host::name()},
        .retention = options.retention,
        .shutdownWait = options.shutdownWait,
    };
}

// A client that the application owns, or that nobody does, would otherwise outlive the network.
void stopWithApplication(UiClient *client)
{
    static auto &clients = *new QList<QPointer<UiClient>>;
    if (clients.isEmpty()) {
        qAddPostRoutine([] {
            for (const QPointer<UiClient> &each : std::exchange(clients, {})) {
                if (each)
                    each->stop();
            }
        });
    }
    clients.removeIf([client](const QPointer<UiClient> &each) { return !each || each == client; });
    clients.append(client);
}

} // namespace

struct UiClient::Private
{
    Result<> start(const Options &options);
    [[nodiscard]] std::optional<Error> fault() const;

    std::optional<InstanceLock> lock;
    std::unique_ptr<BrainLink> link;
    std::unique_ptr<TerminationWatcher> terminationWatcher;
    bool isPaused = false;
};

Result<> UiClient::Private::start(const Options &options)
{
    if (!QCoreApplication::instance())
        return badOption(tr("Create the QCoreApplication before starting a UiClient."));
    if (link)
        return badOption(tr("This UiClient has been started already. Stop it first."));
    if (auto checked = checkOptions(options); !checked)
        return checked;
    const auto host = Host::id();
    if (!host)
        return host.error();
    auto access = BrainAccess::find(options.brainUrl, options.token, options.home, u"UiClient::Options"_s);
    if (!access)
        return access.error();
    const auto policy = InstancePolicy::parse(options.policy).value_or(InstancePolicy());
    auto acquired = InstanceLock::acquire({*host, options.kind, options.target}, policy);
    if (!acquired)
        return acquired.error();

    lock = std::move(*acquired);
    link = std::make_unique<BrainLink>(std::move(*access), heartbeatFor(options, lock->key(), policy));
    link->setPaused(isPaused);
    return {};
}

std::optional<Error> UiClient::Private::fault() const
{
    if (!link || link->connection().value_or(Result<>()))
        return std::nullopt;
    return link->connection()->error();
}

UiClient::UiClient(QObject *parent)
    : QObject(parent)
    , d(std::make_unique<Private>())
{
    connect(this, &UiClient::stateChanged, this, &UiClient::statusChanged);
}

UiClient::~UiClient()
{
    stop();
}

std::optional<UiClient::StartError> UiClient::start(const Options &options)
{
    if (const auto started = d->start(options); !started)
        return StartError{exitCode(started.error().code), started.error().message};

    connect(d->link.get(), &BrainLink::connectionChanged, this, &UiClient::stateChanged);
    connect(d->link.get(), &BrainLink::exitRequested, this, &UiClient::exitRequested);
    connect(d->link.get(), &BrainLink::brainStopping, this, &UiClient::brainStopping);
    if (options.quitsOnTermination) {
        d->terminationWatcher = std::make_unique<TerminationWatcher>(TerminationWatcher::Logoff::Watch);
        connect(d->terminationWatcher.get(), &TerminationWatcher::terminationRequested, this,
                &UiClient::noteAskedToStop);
        connect(d->terminationWatcher.get(), &TerminationWatcher::terminationRequested,
                QCoreApplication::instance(), [] { QCoreApplication::exit(ExitDone); });
    }
    if (thread() == QCoreApplication::instance()->thread())
        stopWithApplication(this);
    QMetaObject::invokeMethod(this, &UiClient::statusChanged, Qt::QueuedConnection);
    return std::nullopt;
}

QVariant UiClient::startWith(const QVariantMap &options)
{
    const auto read = clientOptionsFrom(options);
    const auto error = read ? start(*read) : StartError{exitCode(read.error().code), read.error().message};
    if (!error)
        return {};
    return QVariantMap{{u"exitCode"_s, error->exitCode}, {u"message"_s, error->message}};
}

// The lock goes after the goodbye, so that the Brain never sees a successor beside this process.
void UiClient::stop(std::optional<int> exitCode)
{
    if (d->link) {
        d->link->sayGoodbye(exitCode);
        QMetaObject::invokeMethod(this, &UiClient::statusChanged, Qt::QueuedConnection);
    }
    d->link.reset();
    d->lock.reset();
    d->terminationWatcher.reset();
}

void UiClient::stopWith(int exitCode)
{
    stop(exitCode);
}

void UiClient::noteAskedToStop()
{
    if (d->link)
        d->link->noteAskedToStop();
}

void UiClient::setPaused(bool paused)
{
    const bool wasPaused = std::exchange(d->isPaused, paused);
    if (d->link)
        d->link->setPaused(paused);
    if (paused != wasPaused)
        Q_EMIT pausedChanged();
}

bool UiClient::isPaused() const
{
    return d->isPaused;
}

void UiClient::acknowledgeShutdown()
{
    if (d->link)
        d->link->acknowledgeShutdown();
}

UiClient::State UiClient::state() const
{
    if (!d->link)
        return State::Stopped;
    if (!d->link->connection())
        return State::Connecting;
    return d->fault() ? State::Disconnected : State::Connected;
}

QString UiClient::reason() const
{
    const auto fault = d->fault();
    return fault ? fault->message : QString();
}

QString UiClient::reasonCode() const
{
    const auto fault = d->fault();
    return fault ? QString(wireName(fault->code)) : QString();
}

QString UiClient::hostId() const
{
    return d->lock ? d->lock->key().hostId : QString();
}

QString UiClient::target() const
{
    return d->lock ? d->lock->key().targetId : QString();
}

QUuid UiClient::processId() const
{
    return d->link ? d->link->heartbeat().processId : QUuid();
}

} // namespace mimamori
