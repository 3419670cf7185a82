#include "firstday/steps.h"

#include "model/answersview.h"

namespace mimamori {

FirstStep FirstStep::welcome(bool hasBrain)
{
    return {.title = tr("Where does your assistant run?"),
            .text =
                hasBrain
                    ? tr("The Brain is the program that answers your household and watches over its UIs. "
                         "Run it on the computer that has the graphics card.")
                    : tr("This installation has no Brain, the program that answers. Set one up on another "
                         "computer or in WSL, then join it from here.")};
}

FirstStep FirstStep::starting()
{
    return {.kind = Waiting,
            .title = tr("One moment"),
            .text = tr("The Brain is starting, and looking for Ollama.")};
}

FirstStep FirstStep::dueAt(const Status &status, Timestamp now)
{
    const Error obstacle = status.brain.notReady.value_or(Error());
    switch (obstacle.code) {
    case ErrorCode::ReadinessUnknown:
        return starting();
    case ErrorCode::ProviderUnreachable:
        return {GetOllama, 1, tr("Install Ollama, or start it"),
                tr("Ollama is the program that runs the AI models. Nothing answers at %1 yet. This goes on "
                   "by itself "
                   "as soon as it does.")
                    .arg(obstacle.subject)};
    case ErrorCode::NoModel:
        return {GetModel, 2, tr("Fetch a model"),
                tr("Ollama runs, but has no model to chat with. Download one in Ollama's own window, or with "
                   "this "
                   "command. This goes on by itself when it is there."),
                u"ollama pull gemma3:4b"_s};
    case ErrorCode::ModelNotChosen:
    case ErrorCode::ModelMissing:
        return {ChooseModel, 2, tr("Choose a model"),
                tr("It answers everyone. You can change it at any time.")};
    default:
        break;
    }
    const AgentHealth agent = status.answers.agent() ? *status.answers.agent() : AgentHealth();
    const QList<Look> notices = AnswersView::notices(status, now);
    if (!agent.lastSuccessAt || status.obstacle()) {
        return {Test,
                3,
                tr("Try it out"),
                tr("The test loads %1 and asks it a short question.").arg(agent.model),
                {},
                notices};
    }
    return {AddDevice,
            count,
            tr("Add your first device"),
            tr("Your assistant answers. A phone joins its chat by a QR code. The Brain then listens on your "
               "network, "
               "without encryption, so do this only at home."),
            {},
            notices};
}

} // namespace mimamori
