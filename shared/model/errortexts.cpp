#include "model/actiontexts.h"
#include "model/texts.h"
#include "protocol/gpu.h"
#include "protocol/text.h"

#include <QDateTime>

namespace mimamori {

QString Texts::pattern(ErrorCode code)
{
    switch (code) {
    case ErrorCode::Unauthorized:
        return tr("The token is wrong or has been rotated, or this device was removed. Join again, or get "
                  "the current token from \"mimamori token ROLE\" on the Brain's host.");
    case ErrorCode::Forbidden:
        return tr("This token may not do that. It takes the %1 token.");
    case ErrorCode::NotFound:
    case ErrorCode::MethodNotAllowed:
        return tr("The server does not know this request. Check that the address is that of mimamori-web.");
    case ErrorCode::TooManyConnections:
        return tr("The server has too many connections. Try again in a moment.");
    case ErrorCode::AlreadyRegistered:
        return tr("This UI is already a target.");
    case ErrorCode::NotObserved:
        return tr("The Brain does not see this UI. Start it, then register it.");
    case ErrorCode::NotRegistered:
        return tr("This UI is not a target.");
    case ErrorCode::UnknownWarning:
        return tr("There is no such warning. It may have been acknowledged already.");
    case ErrorCode::UnknownProcess:
        return tr("The Brain no longer knows this process.");
    case ErrorCode::NotRunning:
        return tr("This process is not responding, so no request can reach it.");
    case ErrorCode::ExitUnsupported:
        return tr("This process takes no exit requests. End it on its own host.");
    case ErrorCode::BrainStopping:
        return ActionTexts::of(ActionKind::StopBrain).done;
    case ErrorCode::StorageFailed:

        return tr("Nothing was changed, because it could not be stored. %2");
    case ErrorCode::InTransition:
        return tr("The Brain is starting or stopping. Wait until it has finished.");
    case ErrorCode::ServiceUnavailable:

        return tr("The Brain's service cannot be controlled. %2");
    case ErrorCode::BrainUnreachable:
        return tr("The Brain does not answer at %1.");
    case ErrorCode::UnloadRefused:
        return tr("Ollama refused to unload %1. If the model was deleted while it was loaded, wait until it "
                  "unloads by itself, or restart Ollama.");
    case ErrorCode::Halted:
        return tr("The Brain is halted and takes no questions. \"mimamori resume\" ends the halt.");
    case ErrorCode::ReadinessUnknown:
        return tr("It is not known yet whether the provider can answer.");
    case ErrorCode::ProviderUnreachable:
        return tr("Ollama does not answer at %1. Start it with \"ollama serve\", restart it if it hangs, or "
                  "correct its address.");
    case ErrorCode::NoModel:
        return tr("The provider has no chat model. Add one; with Ollama, run \"ollama pull NAME\".");
    case ErrorCode::ModelNotChosen:
        return tr("The provider has several chat models (%1). Choose one in a dashboard, or with \"mimamori "
                  "use NAME\".");
    case ErrorCode::ModelMissing:
        return tr("The provider has no chat model \"%1\". Choose another, or add it; with Ollama, run "
                  "\"ollama pull\".");
    case ErrorCode::UnknownSession:
        return tr("The Brain has no such session. It may have expired, or been deleted.");
    case ErrorCode::UnknownAgent:
        return tr("The Brain has no such agent. Check the name against [agents] in its config.toml; after an "
                  "edit, run \"mimamori reload\".");
    case ErrorCode::RequestConflict:
        return tr("This request id was used for another question. Ask with a new one.");
    case ErrorCode::TooManyTurns:
        return tr("The Brain is answering too many questions. Try again in a moment.");
    case ErrorCode::UnsupportedCapability:
        return tr("The model cannot do what is asked of it. %2");
    case ErrorCode::ContextExceeded:
        return tr("The question is too long for the model's context. Shorten it, or use a larger context.");
    case ErrorCode::ProviderFailed:
        return tr("The provider failed to answer. %2");
    case ErrorCode::ProviderTimeout:
        return tr("The provider took too long. %2");
    case ErrorCode::UnknownApproval:
        return tr("The Brain no longer waits for this approval. It has expired, or was answered already.");
    case ErrorCode::UnknownQuestion:
        return tr("The Brain no longer waits for this answer. Send it as a message.");
    default:
        // It has a cause, or was raised in this program, or is a fault in a client that no operator can mend.
        return u"%2"_s;
    }
}

QString Texts::of(const Error &error)
{
    // It is about a device that was refused, or a token that the server itself cannot use.
    if (error.code == ErrorCode::Unauthorized && !(error.cause.isEmpty() && error.subject.isEmpty()))
        return error.text();
    if (const auto reservation = GpuReservation::behind(error)) {
        const Timestamp now{Duration(QDateTime::currentMSecsSinceEpoch())};
        return reservation->until
                   ? tr("The assistant is on a break until %1.").arg(deadline(*reservation->until, now))
                   : tr("The assistant is on a break for now.");
    }
    // The code's own text is about an Ollama at the address in the subject.
    if (error.code == ErrorCode::ProviderUnreachable && error.subject.isEmpty())
        return tr("The provider cannot be used. %1").arg(error.text());
    return fillIn(pattern(error.code), {error.subject, error.text()});
}

} // namespace mimamori
