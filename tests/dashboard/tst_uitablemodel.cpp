#include "model/uisortmodel.h"
#include "support/testing.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>

using namespace mimamori;
using enum DisplayState;

namespace {

constexpr Timestamp noon(500'000h);

TargetStatus targetOf(const QString &kind, DisplayState state, const QList<uint> &processes = {})
{
    TargetStatus target{.key = {u"h"_s, kind, u"default"_s}, .hostName = u"pc"_s, .displayState = state};
    for (const uint id : processes)
        target.processes << ProcessStatus{.id = QUuid(id, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), .key = target.key};
    return target;
}

QStringList column(const QAbstractItemModel &model, int number, const QModelIndex &parent = {})
{
    QStringList cells;
    for (int row = 0; row < model.rowCount(parent); ++row)
        cells << model.index(row, number, parent).data().toString();
    return cells;
}

struct Models
{
    UiTableModel table{UiTableModel::Content::Targets};
    UiSortModel sorted{table};
    QAbstractItemModelTester tableTester{&table};
    QAbstractItemModelTester sortedTester{&sorted};

    void show(const QList<TargetStatus> &targets) { table.update({.generatedAt = noon, .targets = targets}); }
    [[nodiscard]] QString kinds() const { return column(sorted, UiColumns::Kind).join(u' '); }
};

} // namespace

class UiTableModelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void troubleSortsFirstAndARowIsFollowedAsItMoves()
    {
        Models models;
        models.show({targetOf(u"b"_s, Running), targetOf(u"a"_s, Running), targetOf(u"c"_s, NotResponding)});
        QCOMPARE(models.kinds(), u"c a b"_s);
        const QPersistentModelIndex selected = models.sorted.index(2, UiColumns::Kind);
        models.show(
            {targetOf(u"b"_s, NotRunning), targetOf(u"c"_s, NotResponding), targetOf(u"d"_s, Unknown)});
        QCOMPARE(models.kinds(), u"b c d"_s);
        QCOMPARE(selected.row(), 0);
    }

    void sortingByLastSeenPutsTheLatestFirst()
    {
        QList targets{targetOf(u"a"_s, Running), targetOf(u"b"_s, Running), targetOf(u"c"_s, Running)};
        targets[1].lastSeenAt = noon - 1min;
        targets[2].lastSeenAt = noon - 1s;
        Models models;
        models.show(targets);
        models.sorted.sort(UiColumns::LastSeen);
        QCOMPARE(models.kinds(), u"c b a"_s);
    }

    void anEqualStatusSignalsNothing()
    {
        Models models;
        models.show({targetOf(u"a"_s, Running, {1})});
        const QSignalSpy changes(&models.table, &QAbstractItemModel::dataChanged);
        models.show({targetOf(u"a"_s, Running, {1})});
        QCOMPARE(changes.size(), 0);
    }

    void anySequenceOfUpdatesEndsLikeAFreshModel()
    {
        Models models;
        const QSignalSpy resets(&models.table, &QAbstractItemModel::modelReset);
        QRandomGenerator random(1);
        for (int round = 0; round < 150; ++round) {
            QList<TargetStatus> targets;
            for (uint kind = 0; kind < 8; ++kind) {
                QList<uint> processes{kind * 3 + 1, kind * 3 + 2, kind * 3 + 3};
                processes.removeIf([&](uint) { return random.bounded(2) == 0; });
                if (random.bounded(3) > 0)
                    targets << targetOf(QString::number(kind), static_cast<DisplayState>(random.bounded(5)),
                                        processes);
            }
            std::shuffle(targets.begin(), targets.end(), random);
            models.show(targets);
            Models fresh;
            fresh.show(targets);
            QCOMPARE(models.kinds(), fresh.kinds());
            for (int row = 0; row < targets.size(); ++row) {
                const auto processes = [row](const Models &of) {
                    QStringList ids = column(of.sorted, UiColumns::Kind, of.sorted.index(row, 0));
                    ids.sort();
                    return ids;
                };
                QCOMPARE(processes(models), processes(fresh));
            }
        }
        QCOMPARE(resets.size(), 0);
    }

    void unregisteredProcessesOfOneKeyAreRowsOfTheirOwn()
    {
        UiTableModel table(UiTableModel::Content::Unregistered);
        const QAbstractItemModelTester tester(&table);
        table.update({.unregistered = targetOf(u"a"_s, Running, {1, 2}).processes});
        QCOMPARE(table.rowCount(), 2);
        QVERIFY(!table.hasChildren(table.index(0, 0)));
        table.clear();
        QCOMPARE(table.rowCount(), 0);
    }

    void everyWordOfTheFilterMustOccur()
    {
        Models models;
        models.show({targetOf(u"voice"_s, Running, {1}), targetOf(u"chat"_s, NotResponding)});
        models.sorted.setFilter(u" PC  voi"_s);
        QCOMPARE(models.kinds(), u"voice"_s);
        QCOMPARE(models.sorted.rowCount(models.sorted.index(0, 0)), 1);
        models.sorted.setFilter(u"responding"_s);
        QCOMPARE(models.kinds(), u"chat"_s);
        models.sorted.setFilter(u".*"_s);
        QCOMPARE(models.kinds(), QString());
    }

    void aStaleRowClaimsNoState()
    {
        Models models;
        models.show({targetOf(u"a"_s, Running)});
        models.table.setStale(true);
        QCOMPARE(column(models.sorted, UiColumns::State), {u"Unknown"_s});
        QCOMPARE(column(models.sorted, UiColumns::Notes), {u"Last known: Running"_s});
    }

    void aBarShowsTheWorstStateOfItsTime()
    {
        const auto strip = HistoryStrip::of(
            {}, {{noon - 20min, Running}, {noon - 9min, NotRunning}, {noon - 9min + 1ms, Running}},
            HistorySpan::Hour, noon + 1s);
        QCOMPARE(strip.troubles, 1);
        QCOMPARE(std::ranges::count(strip.bars, std::optional(NotRunning)), 1);
        QCOMPARE(std::ranges::count(strip.bars, std::optional(Running)), 10);
        QVERIFY(!strip.bars.front());
        QVERIFY(strip.bars.back() == Running);
        QCOMPARE(strip.share(), "99.9%"_L1);
    }

    void timeThatWasNotObservedIsNeitherUpNorDown()
    {
        const QList<Period> stored{{noon - 40h, noon - 20h, Running, 20h},
                                   {noon - 12h, noon - 10h, NotRunning},
                                   {noon - 2h, noon - 1h, Running, 1h}};
        // The status repeats the last of them.
        const QList<StateChange> changes{{noon - 3h, Unknown}, {noon - 2h, Running}};
        const auto week = HistoryStrip::of(stored, changes, HistorySpan::Week, noon);
        QCOMPARE(week.observed, 24h);
        QCOMPARE(week.summary(), "Ran for 91.7% of the observed time, with 1 period of trouble"_L1);
        QCOMPARE(HistoryStrip::of(stored, changes, HistorySpan::Hour, noon).share(), "100%"_L1);
        QCOMPARE(HistoryStrip::of(stored, {}, HistorySpan::Hour, noon).summary(),
                 "Not observed in this time"_L1);
    }
};

QTEST_GUILESS_MAIN(UiTableModelTest)
#include "tst_uitablemodel.moc"
