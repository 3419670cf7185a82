#include "feed/feed.h"

#include "feed/source.h"
#include "model/phrases.h"

namespace mimamori {
namespace {

constexpr Duration pollOnScreen = 2s;
constexpr Duration pollInTray = 60s;
constexpr Duration retryInTray = 10s;
/// A server answers within 3 s even when the Brain hangs.
constexpr Duration overdueAfter = 3500ms;

} // namespace

Feed::Feed()
{
    m_nextRead.setSingleShot(true);
    m_overdue.setSingleShot(true);
    m_overdue.setInterval(overdueAfter);
    m_tick.setInterval(1s);
    connect(&m_nextRead, &QTimer::timeout, this, &Feed::refresh);
    connect(&m_tick, &QTimer::timeout, this, &Feed::aged);
    connect(&m_overdue, &QTimer::timeout, this, [this] {
        if (m_failure)
            return;
        m_failure = Error{ErrorCode::Unreachable, tr("The answer is overdue.")};
        Q_EMIT changed();
    });
}

Feed::~Feed() = default;

void Feed::follow(std::shared_ptr<Source> source)
{
    reset(std::move(source), std::nullopt);
    if (!m_source)
        return;
    connect(m_source->controller.get(), &Controller::changed, this, &Feed::refresh);
    connect(m_source->tokens.get(), &TokenStore::revoked, this, &Feed::refresh);
    m_source->controller->setWatching(true);
    refresh();
}

void Feed::fail(const Error &error)
{
    reset(nullptr, error);
}

void Feed::awaitSetUp()
{
    reset(nullptr, std::nullopt, true);
}

void Feed::reset(std::shared_ptr<Source> source, std::optional<Error> failure, bool needsSetUp)
{
    m_needsSetUp = needsSetUp;
    m_source = std::move(source);
    m_failure = std::move(failure);
    m_overview.reset();
    m_isReading = m_mustReadAgain = false;
    m_nextRead.stop();
    m_overdue.stop();
    Q_EMIT sourceChanged();
    Q_EMIT changed();
}

void Feed::setOnScreen(bool isOnScreen)
{
    if (std::exchange(m_isOnScreen, isOnScreen) == isOnScreen)
        return;
    isOnScreen ? m_tick.start() : m_tick.stop();
    if (isOnScreen)
        refresh();
}

void Feed::refresh()
{
    if (!m_source)
        return;
    m_mustReadAgain = m_isReading;
    if (std::exchange(m_isReading, true))
        return;
    m_nextRead.stop();
    m_overdue.start();
    m_source->controller->readOverview([this, askedAt = systemNow().monotonic](const Result<Overview> &read) {
        take(read, systemNow().monotonic - askedAt);
    });
}

void Feed::take(const Result<Overview> &overview, Duration readTime)
{
    m_isReading = false;
    m_overdue.stop();
    if (overview) {
        m_overview = *overview;
        m_failure.reset();
        m_readAt = systemNow().monotonic;
        m_generatedAt = status() ? status()->generatedAt : overview->generatedAt.value_or(systemNow().wall);
    } else {
        m_failure = overview.error();
    }

    // The longer a read takes, the longer the pause, so that a huge status leaves the window time to respond.
    if (m_mustReadAgain)
        m_nextRead.start(std::min<Duration>(readTime, 1s));
    else if (!m_isOnScreen)
        m_nextRead.start(m_failure ? retryInTray : pollInTray);
    else
        m_nextRead.start(isCurrent() && status() ? std::clamp<Duration>(readTime * 20, pollOnScreen, 10s)
                                                 : pollOnScreen);
    Q_EMIT changed();
}

void Feed::perform(const Action &action, const Callback<ActionOutcome> &done)
{
    if (!m_source)
        return done(Error{ErrorCode::Failed, blockedReason()});
    m_source->controller->perform(action, [this, done](const Result<ActionOutcome> &outcome) {
        if (!outcome || !outcome->dryRun)
            refresh();
        done(outcome);
    });
}

const Status *Feed::status() const
{
    return m_overview && m_overview->status ? &*m_overview->status : nullptr;
}

Duration Feed::age() const
{
    return systemNow().monotonic - m_readAt;
}

Look Feed::verdict() const
{
    if (m_needsSetUp)
        return {Tone::Quiet, Symbol::Info, tr("Welcome to Mimamori")};
    if (m_failure)
        return {Tone::Late, Symbol::Slash, m_overview ? Phrases::connectionLost() : tr("Not connected")};
    if (!m_overview)
        return {Tone::Quiet, Symbol::Clock, Phrases::checking()};
    const auto [text, tone] = Summaries::verdict(*m_overview);
    if (tone == Tone::Late && status() && status()->brain.halt)
        return {tone, Symbol::Pause, text};
    if (tone != Tone::Quiet)
        return {tone, tone == Tone::Good ? Symbol::Check : Symbol::Triangle, text};
    if (!status())
        return {tone, lookOf(m_overview->service).symbol, text};
    return {tone, status()->targets.isEmpty() ? Symbol::Info : Symbol::Clock, text};
}

QString Feed::blockedReason() const
{
    if (!m_overview || m_failure)
        return Phrases::awaitConnection();
    return m_overview->canOperate ? QString() : Phrases::needsAdminToken();
}

ActionKind Feed::brainSwitch() const
{
    const ServiceStatus service = m_overview ? m_overview->service : ServiceStatus();
    const bool isUp = service.state == ServiceState::Running || service.state == ServiceState::Stopping;
    // With its manager out of reach, a Brain that answers is still not one to start.
    const bool answers = service.state == ServiceState::Unavailable && status();
    return isUp || answers || service.retrying ? ActionKind::StopBrain : ActionKind::StartBrain;
}

QString Feed::brainSwitchBlockedReason() const
{
    const QString reason = blockedReason();
    return reason.isEmpty() ? serviceObstacle() : reason;
}

QString Feed::serviceObstacle() const
{
    if (!m_overview)
        return {};
    if (answersOutsideService()) {
        return Phrases::outsideService();
    }
    switch (m_overview->service.state) {
    case ServiceState::Starting:
    case ServiceState::Stopping:
        return Phrases::awaitTransition();
    case ServiceState::NotInstalled:
        return tr("Its service is not installed. Check [service] in config.toml.");
    case ServiceState::Unavailable:
        return Phrases::managerUnavailable();
    default:
        return {};
    }
}

bool Feed::answersOutsideService() const
{
    if (!m_overview || !m_overview->status)
        return false;
    // A retry reads as failed until the manager has heard that it is ready.
    if (m_overview->service.retrying)
        return false;
    const ServiceState state = m_overview->service.state;
    return state == ServiceState::Stopped || state == ServiceState::Failed
           || state == ServiceState::NotInstalled;
}

} // namespace mimamori
