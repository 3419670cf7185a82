#include "control/localcontroller.h"

#include "home/authority.h"
#include "home/logging.h"
#include "platform/clock.h"
#include "protocol/address.h"

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcControl, "mimamori.control", QtInfoMsg)

constexpr Duration statusTimeout = 2s;
constexpr Duration actionTimeout = 10s;

Result<ActionOutcome> planServiceAction(const Action &action, const ServiceStatus &service, bool isRetrying)
{
    const bool isStart = action.kind == ActionKind::StartBrain;
    switch (service.state) {
    case ServiceState::Starting:
    case ServiceState::Stopping:
        return Error{.code = ErrorCode::InTransition,
                     .message =
                         u"The Brain is %1. Wait until it has finished."_s.arg(wireName(service.state)),
                     .subject = wireName(service.state)};
    case ServiceState::NotInstalled:
    case ServiceState::Unavailable:
        return Error{ErrorCode::ServiceUnavailable, service.detail};
    default:
        if (isStart == (service.state == ServiceState::Running) && !isRetrying)
            return ActionOutcome{action.dryRun};
        return ActionOutcome{action.dryRun, {{isStart ? EffectKind::StartBrain : EffectKind::StopBrain}}};
    }
}

} // namespace

LocalController::LocalController(const Settings &settings, const HomePaths &paths,
                                 std::unique_ptr<ServiceManager> service, const TokenStore &tokens,
                                 Auditor &auditor)
    : m_brainUrl(settings.brainUrl())
    , m_service(std::move(service))
    , m_tokens(tokens)
    , m_auditor(auditor)
    , m_brainChanges(withPath(m_brainUrl, eventsPath), [&tokens] { return tokens.readingToken(); })
    , m_models(settings, paths)
{
    connect(&m_models, &Ollamas::changed, this, &Controller::changed);
    connect(&m_brainChanges, &ChangeStream::changed, this, &Controller::changed);
    connect(m_service.get(), &ServiceManager::changed, this, &Controller::changed);
    connect(m_service.get(), &ServiceManager::changed, &m_brainChanges, &ChangeStream::retryNow);
}

void LocalController::readOverview(const Callback<Overview> &done)
{
    // Side by side, so that a Brain, a service manager and an Ollama that all hang cost one wait.
    const auto overview = std::make_shared<Overview>();
    const auto arrive = [this, overview, done, awaited = std::make_shared<int>(3)] {
        if (--*awaited > 0)
            return;
        overview->canOperate = bool(m_tokens.token(Role::Admin));
        overview->generatedAt = systemNow().wall;
        done(*overview);
    };
    readStatus([overview, arrive](const Result<Status> &status) {
        overview->status = status;
        arrive();
    });
    m_service->readStatus([overview, arrive](const ServiceStatus &service) {
        overview->service = service;
        arrive();
    });
    m_models.read([overview, arrive](const Ollamas::Inventory &inventory) {
        overview->models = inventory.main;
        overview->otherOllamas = inventory.others;
        arrive();
    });
}

void LocalController::perform(const Action &action, const Callback<ActionOutcome> &done)
{
    const auto token = m_tokens.actingToken();
    token ? performAs(*token, action, done) : done(token.error());
}

void LocalController::setWatching(bool isWatching)
{
    m_service->setWatching(isWatching);
    m_brainChanges.setActive(isWatching);
    m_models.setWatching(isWatching);
}

void LocalController::performAs(const QByteArray &token, const Action &action,
                                const Callback<ActionOutcome> &done)
{
    const auto role = m_tokens.roleOf(token);
    if (const auto allowed = authorize(wireName(action.kind), role); !allowed) {
        const auto refuse = [done, error = allowed.error()] { done(error); };
        return role ? m_auditor.noteDenial(*role, wireName(action.kind), refuse) : refuse();
    }
    if (isOwnedByBrain(action.kind))
        return passToBrain(token, action, done);

    const AuditEntry entry{wireName(*role), wireName(action.kind), action.subject()};
    planAction(action, [this, token, action, entry, done](const Result<ActionOutcome> &plan) {
        if (!plan)
            return done(plan);
        m_auditor.noteIntent(
            entry, action.dryRun, [this, token, action, entry, plan, done](const Result<> &noted) {
                // A full disk must never keep an operator from stopping the Brain.
                if (!noted && action.kind != ActionKind::StopBrain)
                    return done(noted.error());
                if (!noted)
                    qCWarning(lcControl) << LogLine("audit_failed").with("cause", noted.error().message);
                if (action.dryRun || !plan->changed())
                    return done(plan);
                carryOut(token, action, entry, *plan, done);
            });
    });
}

void LocalController::readStatus(const Callback<Status> &done)
{
    const auto token = m_tokens.readingToken();
    if (!token)
        return done(token.error());
    m_reads.read(
        {.url = withPath(m_brainUrl, statusPath), .token = *token, .timeout = statusTimeout}, parseStatus,
        [this, done](const Result<Status> &status) { done(status ? status : asBrainError(status.error())); });
}

void LocalController::passToBrain(const QByteArray &token, const Action &action,
                                  const Callback<ActionOutcome> &done)
{
    m_actions.call({withPath(m_brainUrl, actionPath(action.kind)), token, serialize(action), actionTimeout},
                   [this, done](const Result<QJsonObject> &reply) {
                       done(reply ? parseActionOutcome(*reply) : asBrainError(reply.error()));
                   });
}

void LocalController::planAction(const Action &action, const Callback<ActionOutcome> &done)
{
    if (action.kind != ActionKind::UnloadModel)
        return planSwitch(action, done);
    m_models.findLoaded(action.model, action.provider,
                        [action, done](const Result<std::optional<ModelStatus>> &model) {
                            if (!model)
                                return done(model.error());
                            ActionOutcome plan{action.dryRun};
                            if (*model)
                                plan.effects.append({EffectKind::UnloadModel, (*model)->name});
                            done(plan);
                        });
}

void LocalController::planSwitch(const Action &action, const Callback<ActionOutcome> &done)
{
    m_service->readStatus([this, action, done](const ServiceStatus &service) {
        const auto outcome = planServiceAction(action, service, m_service->isRetrying());
        if (!outcome)
            return done(outcome.error());
        // A real stop must not wait for a Brain that hangs.
        if (!action.dryRun || action.kind != ActionKind::StopBrain || !outcome->changed())
            return done(outcome);
        readStatus([outcome, done](const Result<Status> &status) {
            ActionOutcome plan = *outcome;
            plan.answersInProgress = status ? status->conversations.inFlight : 0;
            done(plan);
        });
    });
}

void LocalController::carryOut(const QByteArray &token, const Action &action, const AuditEntry &entry,
                               const ActionOutcome &plan, const Callback<ActionOutcome> &done)
{
    const auto conclude = [this, entry, plan, done](const Result<> &effect) {
        if (effect)
            return done(plan);
        m_auditor.noteFailure(entry, [done, effect] { done(effect.error()); });
    };
    if (const auto allowed = authorize(wireName(action.kind), m_tokens.roleOf(token)); !allowed)
        conclude(allowed);
    else if (action.kind == ActionKind::UnloadModel)
        m_models.unload(plan.effects.first().subject, action.provider, conclude);
    else if (action.kind == ActionKind::StartBrain)
        m_service->start(conclude);
    else
        m_service->stop(conclude);
}

Error LocalController::asBrainError(const Error &error) const
{
    if (error.code != ErrorCode::Unreachable && error.code != ErrorCode::BadReply)
        return error;
    return {.code = ErrorCode::BrainUnreachable,
            .message = u"The Brain cannot be reached. %1 If it is stopped, start it."_s.arg(error.message),
            .subject = m_brainUrl.toString()};
}

} // namespace mimamori
