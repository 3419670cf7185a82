#include "feed/feed.h"

#include "control/periodcache.h"
#include "feed/source.h"
#include "model/verdict.h"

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
        announce();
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
    m_periods = std::make_unique<PeriodCache>(*m_source->controller);
    connect(m_periods.get(), &PeriodCache::changed, this, &Feed::changed);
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
    m_periods.reset();
    m_source = std::move(source);
    m_failure = std::move(failure);
    m_overview.reset();
    m_isReading = m_mustReadAgain = false;
    m_nextRead.stop();
    m_overdue.stop();
    Q_EMIT sourceChanged();
    announce();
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
    if (m_isOnScreen)
        m_source->controller->askForCards();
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
    announce();
}

void Feed::perform(const Action &action, const Callback<ActionOutcome> &done)
{
    if (!m_source)
        return done(Error{ErrorCode::Failed, m_offers.blockedReason()});
    m_source->controller->perform(action, [this, done](const Result<ActionOutcome> &outcome) {
        if (!outcome || !outcome->dryRun)
            refresh();
        done(outcome);
    });
}

void Feed::performEach(QList<Action> actions, bool isDryRun, const BatchCallback &done)
{
    for (Action &action : actions)
        action.dryRun = isDryRun;
    performRest(actions, {isDryRun}, std::nullopt, done);
}

void Feed::performRest(const QList<Action> &actions, const ActionOutcome &soFar,
                       const std::optional<Error> &failure, const BatchCallback &done)
{
    if (actions.isEmpty())
        return done(soFar, failure);
    perform(actions.constFirst(), [=, this](const Result<ActionOutcome> &outcome) {
        ActionOutcome all = outcome ? *outcome : soFar;
        all.effects = soFar.effects + (outcome ? outcome->effects : QList<Effect>());
        // The rest is never done to another Brain.
        QObject *sameSource = m_source ? static_cast<QObject *>(m_source->controller.get()) : this;
        QTimer::singleShot(0, sameSource, [=, this] {
            performRest(actions.sliced(1), all, failure || outcome ? failure : outcome.error(), done);
        });
    });
}

void Feed::readTimeline(const TimelineQuery &query, const Callback<TimelinePage> &done) const
{
    if (m_source)
        m_source->controller->readTimeline(query, done);
    else
        done(Error{ErrorCode::Failed, m_offers.blockedReason()});
}

Periods Feed::periods(HistorySpan span) const
{
    return m_periods && m_isOnScreen ? m_periods->covering(HistoryStrip::lengthOf(span), now()) : Periods();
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
        return welcome();
    if (m_failure)
        return m_overview ? Verdict::connectionLost() : Look{Tone::Late, Symbol::Slash, tr("Not connected")};
    return m_overview ? Verdict::of(*m_overview) : Verdict::checking();
}

void Feed::announce()
{
    m_offers = m_overview ? Offers(scene()) : Offers();
    Q_EMIT changed();
}

} // namespace mimamori
