#include "model/summaries.h"
#include "support/testing.h"

using namespace mimamori;
using enum DisplayState;

class SummariesTest : public QObject
{
    Q_OBJECT

    static QString verdictOn(const Status &status)
    {
        Overview overview;
        overview.status = status;
        const Verdict verdict = Summaries::verdict(overview);
        return std::array{u"bad"_s, u"late"_s, u"quiet"_s, u"good"_s}.at(qToUnderlying(verdict.tone))
               + ": "_L1 + verdict.text;
    }

private Q_SLOTS:
    void theVerdictIsGoodOnlyWhenNothingIsAmiss()
    {
        Status status{.targets = {{.displayState = Running}, {.displayState = Running}}};
        QCOMPARE(verdictOn(status), "good: All 2 UIs running"_L1);
        status.brain.halt = HaltLevel::Pause;
        QCOMPARE(verdictOn(status), "late: The Brain is halted"_L1);
        status.brain = {.state = BrainState::Stopping};
        QCOMPARE(verdictOn(status), "quiet: The Brain is stopping"_L1);

        status.brain = {};
        status.targets[0].displayState = Unknown;
        QCOMPARE(verdictOn(status), "quiet: Waiting to hear from 1 of 2"_L1);
        status.attention = 1;
        status.targets[0].displayState = NotResponding;
        QCOMPARE(verdictOn(status), "late: 1 needs attention"_L1);
        status.targets[0].displayState = NotRunning;
        QCOMPARE(verdictOn(status), "bad: 1 needs attention"_L1);
    }

    void aDuplicateDoesNotLookHealthy()
    {
        QVERIFY(Summaries::tone(Running, false) == Tone::Good);
        QVERIFY(Summaries::tone(Running, true) == Tone::Late);
    }

    void onlyALostLinkIsNoted()
    {
        QCOMPARE(Summaries::notes(ProcessStatus{.link = Link::Held}, {}), QStringList());
        QCOMPARE(Summaries::notes(ProcessStatus{.link = Link::Lost}, {}), {u"link lost"_s});
    }

    void anExitCodeIsNotedUntilTheUiIsBack()
    {
        TargetStatus target{.displayState = NotRunning, .lastObservation = Observation{.exitCode = 139}};
        QCOMPARE(Summaries::notes(target), {u"ended with exit code 139"_s});
        target.displayState = Running;
        QCOMPARE(Summaries::notes(target), QStringList());
    }
};

QTEST_GUILESS_MAIN(SummariesTest)
#include "tst_summaries.moc"
