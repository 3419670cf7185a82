#include "model/answersview.h"
#include "model/texts.h"
#include "protocol/text.h"

namespace mimamori {
namespace {

constexpr Duration testShownFor = 2min;

/// The test's failure was counted, and has been found to be over.
bool hasPassed(const AgentHealth &agent)
{
    return agent.failuresInARow == 0 && agent.lastFailure
           && agent.lastFailure->explanation() == agent.test->failure;
}

} // namespace

Look AnswersView::readiness(const Status &status)
{
    if (status.brain.halt)
        return {Tone::Late, Symbol::Pause,
                status.brain.halt == HaltLevel::Pause ? tr("Halted (pause)")
                                                      : tr("Halted (%1)").arg(wireName(*status.brain.halt))};
    if (GpuReservation::behind(status.obstacle()))
        return {Tone::Quiet, Symbol::Pause, tr("On a break")};
    if (const auto obstacle = status.obstacle()) {
        return obstacle->code == ErrorCode::AnswersFailing
                   ? Look{Tone::Bad, Symbol::Cross, tr("Failing")}
                   : Look{Tone::Late, Symbol::Triangle, tr("Not ready")};
    }
    if (status.brain.readiness != Readiness::Ready)
        return lookOf(DisplayState::Unknown);
    return {Tone::Good, Symbol::Check, tr("Ready to answer")};
}

QList<Look> AnswersView::notices(const Status &status, Timestamp now)
{
    QList<Look> notices;
    const auto obstacle = status.obstacle();
    const bool isOwnFault = obstacle && obstacle->code != ErrorCode::AnswersFailing;
    if (isOwnFault && !status.brain.halt && !GpuReservation::behind(obstacle))
        notices.append({Tone::Late, Symbol::Triangle, Texts::of(*obstacle)});

    for (const AgentHealth &agent : status.answers.agents) {
        const auto &test = agent.test;
        if (test && !test->endedAt)
            notices << about(agent, {Tone::Quiet, Symbol::Wait,
                                     tr("The test waits for its answer. A model can take minutes to load.")});
        // What keeps the Brain from answering says more than the failures that it has caused.
        if (agent.failuresInARow > 0 && agent.lastFailure && !(isOwnFault && agent.isDefault()))
            notices << about(agent, failureOf(agent, now));
        else if (test && test->endedAt && now - *test->endedAt < testShownFor
                 && agent.lastSuccessAt <= test->endedAt && !(isOwnFault && test->failure.isEmpty())
                 && !hasPassed(agent))
            notices << about(agent, outcome(*test));
    }
    return notices;
}

Look AnswersView::outcome(const AgentTest &test)
{
    if (!test.failure.isEmpty())
        return {Tone::Bad, Symbol::Cross, tr("The test failed. %1").arg(test.failure.text())};
    return {
        Tone::Good, Symbol::Check,
        tr("The test was answered in %1, with the first token after %2.")
            .arg(Texts::seconds(test.total.value_or(0ms)), Texts::seconds(test.firstToken.value_or(0ms)))};
}

QString AnswersView::inFlight(const Status &status)
{
    const QString count = Texts::count(status.conversations.inFlight);
    return status.answers.queued == 0 ? count
                                      : tr("%1 (%2 queued)").arg(count, Texts::count(status.answers.queued));
}

QString AnswersView::lastHour(const AnswerTotals &totals)
{
    if (totals.answered + totals.failed == 0)
        return {};
    QStringList parts{tr("Last hour: %1 answered, %2 failed")
                          .arg(Texts::count(totals.answered), Texts::count(totals.failed))};
    if (totals.firstToken)
        parts << tr("first token after %1").arg(Texts::seconds(*totals.firstToken));
    if (totals.tokensPerSecond)
        parts << tr("%1 tokens/s").arg(*totals.tokensPerSecond, 0, 'f', *totals.tokensPerSecond < 10 ? 1 : 0);
    if (totals.load)
        parts << tr("loading takes %1").arg(Texts::seconds(*totals.load));
    return parts.join(u" · "_s);
}

Look AnswersView::about(const AgentHealth &agent, Look notice)
{
    if (!agent.isDefault())
        notice.text = tr("Agent \"%1\": %2").arg(escapeControls(agent.name), notice.text);
    return notice;
}

Look AnswersView::failureOf(const AgentHealth &agent, Timestamp now)
{
    const QString when = Texts::ago(now - agent.lastFailure->at);
    //: %2 is like "3 min ago".
    const QString heading = agent.isFailing() ? tr("%1 questions in a row have failed, the last %2")
                                                    .arg(Texts::count(agent.failuresInARow), when)
                                              //: %1 is like "3 min ago".
                                              : tr("The last question failed %1").arg(when);
    return {agent.isFailing() ? Tone::Bad : Tone::Late, Symbol::Triangle,
            heading + u'\n' + agent.lastFailure->explanation().text() + u'\n'
                + tr("Once that is seen to, Test or \"mimamori test\" shows whether it answers again.")};
}

} // namespace mimamori
