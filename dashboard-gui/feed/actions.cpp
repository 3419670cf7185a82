#include "feed/actions.h"

#include "dialogs/confirmation.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "protocol/text.h"

namespace mimamori {
namespace {

Look describe(const Result<ActionOutcome> &outcome)
{
    if (!outcome) {
        QString text = Texts::of(outcome.error());
        if (outcome.error().code == ErrorCode::Unreachable)
            text += u'\n' + Phrases::outcomeUnknown();
        return {Tone::Bad, Symbol::Cross, text};
    }
    if (!outcome->changed())
        return {Tone::Quiet, Symbol::Info, Confirmation::nothingToDo()};
    QStringList sentences;
    for (const Effect &effect : outcome->effects)
        sentences << escapeControls(Texts::accomplished(effect));
    return {Tone::Good, Symbol::Check, sentences.join(u' ')};
}

} // namespace

Actions::Actions(Feed &feed, QWidget *window)
    : m_feed(feed)
    , m_window(window)
{ }

void Actions::switchBrain()
{
    if (m_feed.brainSwitch() == ActionKind::StartBrain)
        return perform({ActionKind::StartBrain});
    ask({.title = Phrases::stopQuestion(),
         .advice = tr("The dashboard keeps working, and can start it again."),
         .verb = tr("Stop"),
         .choices = {{.action = {ActionKind::StopBrain}}}});
}

void Actions::registerUi(const TargetKey &key)
{
    perform({.kind = ActionKind::Register, .key = key});
}

void Actions::replaceWith(const ProcessStatus &successor)
{
    Question question{
        .title = Phrases::replaceQuestion(), .advice = Phrases::replaceAdvice(), .verb = tr("Replace")};
    const QList<TargetStatus> targets = m_feed.status() ? m_feed.status()->targets : QList<TargetStatus>();
    for (const TargetStatus &target : targets) {
        if (!isReplaceable(target) || target.key.uiKind != successor.key.uiKind)
            continue;
        // A reinstalled host keeps its name, so its own target is offered first.
        question.choices.insert(
            target.hostName == successor.labels.hostName ? 0 : question.choices.size(),
            {.label = u"%1 (%2)"_s.arg(uiLabel(target.key, target.hostName), target.key.hostId.left(8)),
             .action = {.kind = ActionKind::Replace, .key = successor.key, .replaced = target.key}});
    }
    if (question.choices.isEmpty())
        Q_EMIT reported({Tone::Quiet, Symbol::Info, tr("No target of this kind is down.")});
    else
        ask(question);
}

void Actions::unregister(const TargetKey &key)
{
    ask({.title = Phrases::unregisterQuestion(),
         .advice = Phrases::unregisterAdvice(),
         .verb = tr("Unregister"),
         .choices = {{.action = {.kind = ActionKind::Unregister, .key = key}}}});
}

void Actions::requestExit(const QUuid &processId)
{
    ask({.title = Phrases::exitQuestion().arg(toString(processId).left(8)),
         .advice = Phrases::exitAdvice(),
         .verb = tr("Request exit"),
         .choices = {{.action = {.kind = ActionKind::RequestExit, .processId = processId}}}});
}

void Actions::acknowledge(const QString &warningId)
{
    perform({.kind = ActionKind::Acknowledge, .warningId = warningId});
}

void Actions::unload(const QString &model, const QString &provider)
{
    perform({.kind = ActionKind::UnloadModel, .model = model, .provider = provider});
}

bool Actions::isReplaceable(const TargetStatus &target)
{
    return target.displayState == DisplayState::NotRunning
           || target.displayState == DisplayState::NotResponding;
}

void Actions::ask(const Question &question)
{
    auto *dialog = new Confirmation(question, m_feed, m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { perform(dialog->chosen()); });
    dialog->open();
}

void Actions::perform(Action action)
{
    action.dryRun = false;
    m_feed.perform(action,
                   [this](const Result<ActionOutcome> &outcome) { Q_EMIT reported(describe(outcome)); });
}

} // namespace mimamori
