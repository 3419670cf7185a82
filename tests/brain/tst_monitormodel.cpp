#include "liveness/monitor.h"
#include "naivemonitor.h"
#include "support/fixtures.h"
#include "support/testing.h"

#include <QRandomGenerator>
#include <QSet>

using namespace mimamori;
using namespace mimamori::test;

namespace {

constexpr LivenessLimits limits{.intervalMax = 4s,
                                .expiryMin = 2s,
                                .expiryMax = 8s,
                                .tolerance = 1s,
                                .retentionDefault = 6s,
                                .retentionMin = 1s,
                                .retentionMax = 12s,
                                .maxProcesses = 6,
                                .maxHeld = 2,
                                .crashWindow = 15s,
                                .crashLoopCount = 2,
                                .deadRecordsPerKey = 2};

/// Tells the core and the naive model the same random story. Few names and whole half seconds make the
/// collisions and ties in which faults hide.
class Story
{
    QRandomGenerator m_random;
    FakeClock m_clock;

public:
    explicit Story(quint32 seed)
        : m_random(seed)
        , model(limits, {anyKey(), anyKey(), anyKey()})
        , core(limits, {}, registrations(), m_clock.now)
    { }

    void step()
    {
        const int choice = m_random.bounded(24);
        if (choice < 10)
            beat();
        else if (choice < 15)
            pass(500ms * m_random.bounded(7));
        else if (choice < 17)
            sayGoodbye();
        else if (choice < 19)
            editTargets();
        else if (choice < 22)
            loseLink();
        else if (choice < 23)
            requestExit();
        else
            pauseBrain();
    }

    /// Ticks only when the core asks to be ticked, so a deadline that it forgot stays undone.
    void pass(Duration duration)
    {
        core.tick(m_clock.now);
        const Instant end = m_clock.now.monotonic + duration;
        while (core.nextTick() <= end) {
            m_clock.advance(core.nextTick() - m_clock.now.monotonic);
            core.tick(m_clock.now);
        }
        m_clock.advance(end - m_clock.now.monotonic);
        model.pass(duration);
        takeEvents();
    }

    [[nodiscard]] bool takeChanged() { return std::exchange(m_changed, false); }

    NaiveMonitor model;
    Monitor core;
    QSet<QString> refusals;
    QSet<QUuid> held;

private:
    template <typename T>
    T oneOf(std::initializer_list<T> options)
    {
        return options.begin()[m_random.bounded(static_cast<int>(options.size()))];
    }
    TargetKey anyKey()
    {
        return {oneOf({u"h1"_s, u"h2"_s}), oneOf({u"voice"_s, u"chat"_s}), oneOf({u"a"_s, u"b"_s})};
    }
    QUuid anyId() { return QUuid::createUuidV5(QUuid(), QByteArray::number(m_random.bounded(12))); }

    QList<Registration> registrations() const
    {
        QList<Registration> list;
        for (const auto keys = model.targetKeys(); const TargetKey &key : keys)
            list.append({key});
        return list;
    }

    void takeEvents()
    {
        const Monitor::Events events = core.takeEvents();
        m_changed |= events.changed;
        for (const Monitor::Release &release : events.releases)
            QVERIFY2(held.remove(release.processId), "a heartbeat was released that was not held");
    }

    void beat()
    {
        const QUuid id = anyId();
        if (!m_keys.contains(id) || m_random.bounded(10) == 0)
            m_keys[id] = anyKey();
        const Heartbeat heartbeat{
            .protocolVersion = oneOf({1, 2, 2, 3}),
            .key = m_keys[id],
            .processId = id,
            .interval = 500ms * m_random.bounded(1, 12),
            .expiry = 500ms * m_random.bounded(1, 20),
            .policy = *InstancePolicy::parse(
                oneOf({u"multi"_s, u"multi"_s, u"host:1"_s, u"host:2"_s, u"limit:1"_s, u"limit:3"_s})),
            .retention = oneOf<std::optional<Duration>>({{}, 0s, 3s, 1h}),
            .hold = oneOf<std::optional<Duration>>({{}, 1s, 1h}),
        };
        const auto reply = core.receive(heartbeat, m_clock.now);
        takeEvents();
        QCOMPARE(codeOf(reply), model.heartbeat(heartbeat, reply && !*reply));
        if (!reply) {
            refusals.insert(codeOf(reply));
        } else if (!*reply) {
            QVERIFY2(!held.contains(id), "a newer heartbeat left the older one held");
            held.insert(id);
            QVERIFY(held.size() <= limits.maxHeld);
        }
    }

    void sayGoodbye()
    {
        const Goodbye goodbye{anyId(), oneOf<std::optional<qint64>>({{}, 0, 1, 1, 139, 143}),
                              m_random.bounded(6) == 0};
        core.receive(goodbye, m_clock.now);
        model.goodbye(goodbye);
        takeEvents();
    }

    void loseLink()
    {
        if (held.isEmpty())
            return;
        const QUuid id = std::ranges::min(held.values(), std::less());
        held.remove(id);
        core.loseLink(id, m_clock.now);
        model.loseLink(id);
        takeEvents();
    }

    void requestExit()
    {
        const QUuid id = anyId();
        std::ignore = core.requestExit(id, m_clock.now);
        model.requestExit(id);
        takeEvents();
    }

    void editTargets()
    {
        if (const TargetKey key = anyKey(); model.targetKeys().contains(key))
            model.removeTarget(key);
        else if (model.isObserved(key))
            model.addTarget(key);
        core.setRegistrations(registrations(), m_clock.now);
        takeEvents();
    }

    void pauseBrain()
    {
        core.tick(m_clock.now);
        m_clock.advance(oneOf<Duration>({2s, 1h}));
        m_clock.now.wall -= 30min;
    }

    QMap<QUuid, TargetKey> m_keys;
    bool m_changed = false;
};

} // namespace

class MonitorModelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theCoreAgreesWithANaiveModel()
    {
        QSet<QString> met;
        for (quint32 seed = 1; seed <= 150; ++seed) {
            Story story(seed);
            QStringList before = story.model.describe();
            for (int step = 0; step < 200; ++step) {
                story.step();
                const QStringList actual =
                    NaiveMonitor::describe(story.core.targets(), story.core.unregistered());
                const auto where = qScopeGuard([&] {
                    if (QTest::currentTestFailed())
                        qInfo("At seed %u, step %d", seed, step);
                });
                QVERIFY(!QTest::currentTestFailed());
                QCOMPARE(actual, story.model.describe());
                QVERIFY2(story.takeChanged() || actual == before, "a change was not announced");
                for (const auto targets = story.core.targets(); const TargetStatus &target : targets) {
                    QCOMPARE(target.history.last().state, target.displayState);
                    met << wireName(target.displayState) << (target.duplicate ? u"duplicate"_s : u"single"_s);
                    if (target.crashLoop)
                        met << u"crash loop"_s;
                    if (std::ranges::any_of(target.processes, &ProcessStatus::presumedDead))
                        met << u"presumed dead"_s;
                }
                before = actual;
            }
            story.pass(limits.expiryMax + limits.retentionMax);
            QVERIFY(story.held.isEmpty() && story.core.unregistered().isEmpty());
            met += story.refusals;
        }
        // The stories reach every rule: five display states, duplicate or not, a crash loop, a probable
        // crash, and three refusals.
        QCOMPARE(met.size(), 12);
    }
};

QTEST_GUILESS_MAIN(MonitorModelTest)
#include "tst_monitormodel.moc"
