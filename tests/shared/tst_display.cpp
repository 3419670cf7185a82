#include "model/brainview.h"
#include "model/language.h"
#include "model/modelsview.h"
#include "model/offers.h"
#include "model/texts.h"
#include "model/timelineview.h"
#include "model/uicolumns.h"
#include "model/uilist.h"
#include "model/verdict.h"
#include "support/testing.h"

#include <QJsonDocument>

using namespace mimamori;
using namespace mimamori::test;
using enum DisplayState;

namespace {

TargetStatus targetOf(const QString &name, DisplayState state, const QString &host = u"pc"_s,
                      const QString &commit = {})
{
    TargetStatus target{.key = {host + "-id"_L1, name.section(u'/', 0, 0), name.section(u'/', 1)},
                        .hostName = host,
                        .displayState = state};
    if (state == Running)
        target.processes << ProcessStatus{.key = target.key, .labels = {.commit = commit}};
    return target;
}

TargetStatus doubled(TargetStatus target)
{
    target.duplicate = target.processes.first().duplicate = true;
    return target;
}

Overview overviewOf(const Status &status)
{
    return {.service = {ServiceState::Running}, .status = status, .canOperate = true};
}

QString described(const Look &look)
{
    return wireName(look.tone) + ": "_L1 + look.text;
}

QString listed(const QList<TargetStatus> &targets, const QString &filter = {})
{
    const Overview overview = overviewOf({.targets = targets});
    QStringList kinds;
    for (const auto rows = UiList::rows(Scene::of(overview), UiList::Content::Targets, UiFilter(filter));
         const UiRow &row : rows)
        kinds << row.key().uiKind;
    return kinds.join(u' ');
}

} // namespace

/// What shared/model decides for all three dashboards.
class DisplayTest : public QObject
{
    Q_OBJECT

    Translation translation{Language::English};

private Q_SLOTS:
    void theVerdictIsGoodOnlyWhenNothingIsAmiss()
    {
        Status status{.targets = {{.displayState = Running}, {.displayState = Running}}};
        const auto verdict = [&] { return described(Verdict::of(overviewOf(status))); };
        QCOMPARE(verdict(), "quiet: Checking whether the Brain can answer"_L1);
        status.brain.readiness = Readiness::Ready;
        QCOMPARE(verdict(), "good: All 2 UIs running"_L1);
        status.brain.halt = HaltLevel::Pause;
        QCOMPARE(verdict(), "late: The Brain is halted"_L1);
        status.brain = {.state = BrainState::Stopping};
        QCOMPARE(verdict(), "quiet: The Brain is stopping"_L1);

        status.brain = {};
        status.targets[0].displayState = Unknown;
        QCOMPARE(verdict(), "quiet: Waiting to hear from 1 of 2"_L1);
        status.attention = 1;
        status.targets[0].displayState = NotResponding;
        QCOMPARE(verdict(), "late: 1 UI needs attention"_L1);
        status.targets[0].displayState = NotRunning;
        QCOMPARE(verdict(), "lost: 1 UI needs attention"_L1);
    }

    void oneProblemNeverHidesAnother()
    {
        Status status{.brain = {.readiness = Readiness::Ready},
                      .targets = {targetOf(u"a/a"_s, Running)},
                      .answers = {.agents = {{.name = defaultAgentName, .failuresInARow = 2}}}};
        const auto verdict = [&] {
            status.attention = status.countAttention();
            return described(Verdict::of(overviewOf(status)));
        };
        QCOMPARE(verdict(), "lost: The Brain cannot answer"_L1);
        status.brain.monitorOnly = true;
        QCOMPARE(verdict(), "good: The registered UI is running"_L1);

        status.brain.monitorOnly = false;
        status.answers.agents.append({.name = u"coder"_s, .failuresInARow = 5});
        status.targets[0].crashLoop = true;
        status.targets << targetOf(u"b/b"_s, NotResponding, u"pi"_s)
                       << targetOf(u"c/c"_s, NotResponding, u"pi"_s)
                       << targetOf(u"d/d"_s, NotResponding, u"tv"_s);
        status.warnings.append(Warning());
        QCOMPARE(
            verdict(),
            u"lost: The Brain cannot answer · The agent \"coder\" is failing · pi is silent: 2 UIs · 2 UIs need attention · 1 recovery warning"_s);
        QCOMPARE(
            Verdict::problems(overviewOf(status)).mid(2, 3),
            QStringList({u"pi is silent: 2 UIs"_s, u"a/a@pc: Crash loop"_s, u"d/d@tv: Not responding"_s}));

        status.unregistered.append({.key = {u"pi-id"_s}});
        VERIFY_CONTAINS(verdict(), u"failing · 4 UIs need attention"_s);
    }

    void aModelThatIsSplitSaysHowMuchIsOnTheCpu()
    {
        Overview overview = overviewOf({});
        overview.models = QList<ModelStatus>{
            {.name = u"big"_s, .loaded = true, .size = 20'000'000'000, .sizeVram = 8'000'000'000}};
        const ModelRow row = ModelsView::of(Scene::of(overview)).rows.at(0);
        QCOMPARE(row.size, u"GPU 8.0 GB + CPU 12.0 GB"_s);
        QCOMPARE(described(row.notes.at(0)), "quiet: slow, since a part is on the CPU"_L1);
    }

    void aStoryCountsTheWeeksCrashesAndAdvisesOnce()
    {
        const Timestamp now = *parseRfc3339(u"2026-12-25T09:00:00Z");
        const auto crash = [&](Duration ago) {
            return TimelineEvent{.at = now - ago,
                                 .type = wireName(EventType::UiEnded),
                                 .key = {u"h"_s, u"voice"_s, u"a"_s},
                                 .hostName = u"pi"_s,
                                 .exitCode = 42,
                                 .cause = eventCause::crash};
        };
        TimelinePage page{{crash(1h), crash(30h), crash(100h), crash(200h)}};
        const TimelineView view = TimelineView::of({}, page, now);
        QCOMPARE(view.lines[0].look.text, "Crashed with exit code 42, the third time this week"_L1);
        QCOMPARE(view.lines[0].advice, "Its own log on pi may say why."_L1);
        QCOMPARE(view.lines[2].look.text, "Crashed with exit code 42"_L1);
        QVERIFY(view.lines[1].advice.isEmpty());

        // More of the week may be on the next page.
        page = {page.events.first(2), TimelineCursor{now - 30h, 1}};
        QCOMPARE(TimelineView::of({}, page, now).lines[0].look.text, "Crashed with exit code 42"_L1);
    }

    void everyActionHasWordsForTheTimeline()
    {
        for (const ActionKind kind : allValues<ActionKind>())
            QVERIFY2(!TimelineView::lineOf({.type = wireName(kind)}).look.text.startsWith(u','),
                     specOf(kind).name);
    }

    void aDuplicateDoesNotLookHealthy()
    {
        const TargetStatus target = doubled(targetOf(u"a"_s, Running));
        QCOMPARE(described(UiRow{&target}.look()), "late: Running"_L1);
    }

    void onlyALostLinkIsNoted()
    {
        ProcessStatus process{.link = Link::Held};
        QVERIFY(UiRow{.process = &process}.notes({}).isEmpty());
        process.link = Link::Lost;
        QCOMPARE(joined(UiRow{.process = &process}.notes({}), u","_s), "Link lost"_L1);
    }

    void anExitCodeIsNotedUntilTheUiIsBack()
    {
        TargetStatus target{.displayState = NotRunning, .lastObservation = Observation{.exitCode = 139}};
        QCOMPARE(described(UiRow{&target}.notes({}).value(0)), "lost: Exit code 139"_L1);
        target.displayState = Running;
        QVERIFY(UiRow{&target}.notes({}).isEmpty());
    }

    void aCommitKeepsItsMark()
    {
        QCOMPARE(Texts::commit(u"a1b2c3d-dirty"_s), "a1b2c3d*"_L1);
        QCOMPARE(Texts::commit(u"a1b2c3d4e5f60718293a4b5c6d7e8f9012345678-dirty"_s), "a1b2c3d*"_L1);
        QCOMPARE(Texts::commit(u"a1b2c3d4e5f6"_s), "a1b2c3d"_L1);
        QCOMPARE(Texts::commit(u"v1.12.0-rc1"_s), "v1.12.0-rc1"_L1);
    }

    void troubleComesFirstAndNumbersCount()
    {
        QCOMPARE(listed({targetOf(u"clock-10"_s, Running), targetOf(u"Clock-2"_s, Running),
                         targetOf(u"unheard"_s, Unknown), doubled(targetOf(u"twice"_s, Running)),
                         targetOf(u"silent"_s, NotResponding), targetOf(u"stopped"_s, NotRunning)}),
                 "stopped silent twice unheard Clock-2 clock-10"_L1);
    }

    void theFilterFindsWhatARowShows_data()
    {
        QTest::addColumn<bool>("isJapanese");
        QTest::addColumn<QString>("found");
        QTest::newRow("居間ＴＶ") << false << "tv";
        QTest::newRow("ｋｉｔｃｈｅｎ") << false << "voice";
        QTest::newRow("ﾘﾋﾞﾝｸﾞ") << false << "clock";
        QTest::newRow("A1B2C3D*") << false << "voice";
        QTest::newRow("voice/kitchen@pc") << false << "voice";
        QTest::newRow("重複") << true << "tv";
        QTest::newRow("稼働") << true << "tv voice";
        QTest::newRow("running") << false << "running-light tv voice";
        QTest::newRow("not running") << false << "clock running-light";
        QTest::newRow("not　run　clock") << false << "clock";
    }
    void theFilterFindsWhatARowShows()
    {
        QFETCH(bool, isJapanese);
        const ReaderLanguage reader(isJapanese ? Language::Japanese : Language::English);
        QTEST(listed({targetOf(u"voice/kitchen"_s, Running, u"pc"_s, u"a1b2c3d4e5-dirty"_s),
                      doubled(targetOf(u"tv"_s, Running, u"居間TV"_s)),
                      targetOf(u"clock"_s, NotRunning, u"リビング"_s),
                      targetOf(u"running-light"_s, NotRunning)},
                     QString::fromUtf8(QTest::currentDataTag())),
              "found");
    }

    void replaceOffersTheLikeliestFormerSelfFirst()
    {
        const Overview overview = overviewOf(
            {.targets = {targetOf(u"voice/attic"_s, NotResponding, u"other"_s),
                         targetOf(u"voice/bedroom"_s, NotRunning),
                         targetOf(u"voice/kitchen"_s, NotRunning, u"other"_s),
                         targetOf(u"voice/hall"_s, Running), targetOf(u"clock/kitchen"_s, NotRunning)}});
        const ProcessStatus successor{.key = {u"new"_s, u"voice"_s, u"kitchen"_s},
                                      .labels = {.hostName = u"pc"_s}};
        QStringList order;
        for (const Offer offer = Offers(Scene::of(overview)).forRow({.process = &successor}).value(0);
             const Offer::Choice &choice : offer.choices)
            order << choice.action.replaced.targetId;
        QCOMPARE(order.join(u' '), "kitchen bedroom attic"_L1);
    }

    void anOldSceneOffersNothingAndClaimsNoState()
    {
        const Overview overview = overviewOf({});
        const Scene stale{.overview = overview, .isStale = true};
        QVERIFY(Offers(Scene::of(overview)).switchBrain().blockedReason.isEmpty());
        QVERIFY(!Offers(stale).switchBrain().blockedReason.isEmpty());
        QCOMPARE(described(BrainView::of(stale).state), "quiet: Unknown"_L1);
    }

    void timesTickAsInTheSharedFixture()
    {
        const QJsonArray cases =
            QJsonDocument::fromJson(readFile(sourcePath(u"tests/fixtures/ticking.json"_s))).array();
        QVERIFY(!cases.isEmpty());
        for (const Language language : {Language::English, Language::Japanese}) {
            const ReaderLanguage reader(language);
            for (const QJsonValue each : cases) {
                const LiveText text{u"%1"_s, *fromWireName<LiveText::Form>(each["form"_L1].toString())};
                QCOMPARE(text.at(text.time + Duration(each["offset_ms"_L1].toInteger())),
                         each[wireName(language)].toString());
            }
        }
    }

    void everyCauseHasACodeOfItsOwnAndIsTranslated()
    {
        const ReaderLanguage reader(Language::Japanese);
        QSet<QString> codes;
        for (const CauseKind *kind : CauseKind::all()) {
            const Cause cause = (*kind)(u"%2 one"_s, 2, u"three"_s, u"four"_s);
            QVERIFY2(!codes.contains(kind->code()), kind->code().data());
            codes << kind->code();
            QVERIFY(Cause::fromJson(cause.toJson()) == cause);
            QVERIFY2(cause.text() != cause.english() || kind->code() == "both"_L1, kind->code().data());
        }
        QVERIFY(codes.contains(u"unknown_key"_s));
    }

    void aCauseOfALaterReleaseReadsAsItsMessage()
    {
        const ReaderLanguage reader(Language::Japanese);
        const auto error = parseJsonObject(R"({"code": "failed", "message": "As it was said.", "why":
            {"code": "at_line", "arguments": ["config.toml", "3", {"code": "from_the_future"}]}})");
        QCOMPARE(Texts::of(errorFromJson(*error)), "As it was said."_L1);
    }
};

QTEST_GUILESS_MAIN(DisplayTest)
#include "tst_display.moc"
