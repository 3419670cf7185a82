#pragma once

#include "look/shapes.h"
#include "model/historystrip.h"
#include "model/offers.h"

#include <QTimer>

namespace mimamori {

class PeriodCache;
struct Source;

/// Keeps the latest overview, with one read in flight at a time, and knows whether it is still current.
class Feed : public QObject
{
    Q_OBJECT

public:
    Feed();
    ~Feed() override;

    /// Each forgets what was read before. A null source means that one is on its way.
    void follow(std::shared_ptr<Source> source);
    void fail(const Error &error);
    /// A first run: there is nothing to read from yet, and nothing is wrong.
    void awaitSetUp();

    /// Last-seen times change unannounced, so they are polled, but only while somebody looks.
    void setOnScreen(bool isOnScreen);
    [[nodiscard]] bool isOnScreen() const { return m_isOnScreen; }
    void refresh();
    void perform(const Action &action, const Callback<ActionOutcome> &done);
    /// One after the other. The outcome has the effects of all that succeeded, and the error is the first.
    using BatchCallback = std::function<void(const ActionOutcome &, const std::optional<Error> &)>;
    void performEach(QList<Action> actions, bool isDryRun, const BatchCallback &done);

    /// Null while there is none. What is asked of it is never answered once sourceChanged() is emitted.
    [[nodiscard]] Source *source() const { return m_source.get(); }
    /// No answer follows if the source is changed meanwhile.
    void readTimeline(const TimelineQuery &query, const Callback<TimelinePage> &done) const;
    /// Those at hand. If newer ones come, changed() follows. None is read while nobody looks.
    [[nodiscard]] Periods periods(HistorySpan span) const;

    /// The last that was read, current or not.
    [[nodiscard]] const std::optional<Overview> &overview() const { return m_overview; }
    /// Null if the overview has none.
    [[nodiscard]] const Status *status() const;
    /// Why there is no current overview.
    [[nodiscard]] const std::optional<Error> &failure() const { return m_failure; }
    [[nodiscard]] bool isCurrent() const { return m_overview && !m_failure; }
    [[nodiscard]] bool isStale() const { return m_overview && m_failure; }
    [[nodiscard]] bool needsSetUp() const { return m_needsSetUp; }
    [[nodiscard]] Duration age() const;
    /// On the clock of the Brain's host.
    [[nodiscard]] Timestamp now() const { return m_generatedAt + age(); }

    /// Refers to the overview, of which there must be one.
    [[nodiscard]] Scene scene() const { return {*m_overview, now(), isStale()}; }
    [[nodiscard]] const Offers &offers() const { return m_offers; }
    [[nodiscard]] Look verdict() const;
    [[nodiscard]] static Look welcome() { return {Tone::Quiet, Symbol::Info, tr("Welcome to Mimamori")}; }

Q_SIGNALS:
    void changed();
    /// Every second while on screen.
    void aged();
    void sourceChanged();

private:
    void reset(std::shared_ptr<Source> source, std::optional<Error> failure, bool needsSetUp = false);
    void take(const Result<Overview> &overview, Duration readTime);
    void performRest(const QList<Action> &actions, const ActionOutcome &soFar,
                     const std::optional<Error> &failure, const BatchCallback &done);
    void announce();

    std::shared_ptr<Source> m_source;
    std::unique_ptr<PeriodCache> m_periods;
    std::optional<Overview> m_overview;
    std::optional<Error> m_failure;
    Offers m_offers;
    Instant m_readAt;
    Timestamp m_generatedAt;
    bool m_needsSetUp = false;
    bool m_isReading = false;
    bool m_mustReadAgain = false;
    bool m_isOnScreen = false;
    QTimer m_nextRead;
    QTimer m_overdue;
    QTimer m_tick;
};

} // namespace mimamori
