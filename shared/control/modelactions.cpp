#include "control/modelactions.h"

#include "ollama/modelnames.h"
#include "platform/callbacks.h"
#include "protocol/causes/services.h"
#include "settings/configeditor.h"

namespace mimamori {
namespace {

/// Ollama holds an unload back while it loads a model, and the reservation stands either way.
constexpr Duration waitForUnloads = 5s;

} // namespace

ModelActions::ModelActions(Ollamas &models, ReservationFile &reservation, const Settings &settings,
                           HomePaths paths, Brain brain)
    : m_models(models)
    , m_reservation(reservation)
    , m_settings(settings)
    , m_paths(std::move(paths))
    , m_brain(std::move(brain))
{ }

bool ModelActions::plans(ActionKind kind)
{
    return kind == ActionKind::UnloadModel || kind == ActionKind::UseModel || kind == ActionKind::ReserveGpu
           || kind == ActionKind::ReleaseGpu;
}

void ModelActions::plan(const ActionRequest &request, const Callback<ActionPlan> &done)
{
    switch (request.action.kind) {
    case ActionKind::UnloadModel:
        return planUnload(request.action, done);
    case ActionKind::UseModel:
        return planUse(request, done);
    case ActionKind::ReserveGpu:
        return done(planReservation(request.action));
    default:
        return done(planRelease());
    }
}

void ModelActions::planUnload(const Action &action, const Callback<ActionPlan> &done)
{
    m_models.findLoaded(
        action.model, action.provider, [this, action, done](const Result<std::optional<ModelStatus>> &model) {
            if (!model || !*model)
                return done(model ? Result(ActionPlan()) : model.error());
            const QString name = (*model)->name;
            done(ActionPlan{{{ActionKind::UnloadModel, name}},
                            std::bind_front(&Ollamas::unload, &m_models, name, action.provider)});
        });
}

ActionPlan ModelActions::planReservation(const Action &action)
{
    const GpuReservation wanted{action.length ? std::optional(m_reservation.now() + *action.length)
                                              : std::nullopt};
    const QString end = wanted.until ? toRfc3339(*wanted.until) : QString();
    const auto reserve = [this, wanted](const Callback<> &done) {
        if (const auto stored = m_reservation.store(wanted); !stored)
            return done(stored);
        Barrier first;
        const auto goOn = first.part();
        QTimer::singleShot(waitForUnloads, this, goOn);
        m_models.freeGpu(goOn);
        first.then([done] { done({}); });
    };
    if (m_reservation.read() == wanted)
        return {};
    return {
        .effects = {{action.kind, end}}, .takeEffect = reserve, .subject = end.isEmpty() ? u"gpu"_s : end};
}

ActionPlan ModelActions::planRelease()
{
    if (!m_reservation.read())
        return {};
    return {.effects = {{ActionKind::ReleaseGpu}},
            .takeEffect = [this](const Callback<> &done) { done(m_reservation.store(std::nullopt)); },
            .subject = u"gpu"_s};
}

void ModelActions::planUse(const ActionRequest &request, const Callback<ActionPlan> &done)
{
    struct Findings
    {
        Result<> isChatModel;
        Result<Status> status;
    };
    Join<Findings> join;
    checkIsChatModel(request.action.model, join.partFor(&Findings::isChatModel));
    m_brain.readStatus(join.partFor(&Findings::status));
    join.then([this, request, done](const Findings &found) {
        if (!found.isChatModel)
            return done(found.isChatModel.error());
        const QString &model = request.action.model;
        const AgentHealth *inForce = found.status ? found.status->answers.agent() : nullptr;
        if (isSameModel(m_settings.defaultAgent().model, model)
            && (!inForce || isSameModel(inForce->model, model)))
            return done(ActionPlan());
        done(ActionPlan{{{ActionKind::UseModel, model}},
                        std::bind_front(&ModelActions::use, this, request, bool(found.status))});
    });
}

// Without an Ollama to ask, a name is taken on trust, and the Brain's readiness says whether it was right.
void ModelActions::checkIsChatModel(const QString &model, const Callback<> &done)
{
    const ProviderSettings provider = m_settings.providers.value(m_settings.defaultAgent().provider);
    if (provider.kind != ProviderKind::Ollama)
        return done({});
    m_models.listChatModels([model, done](const Result<QStringList> &listed) {
        const Result<QString> found = listed ? ModelCatalog::resolve(model, *listed) : model;
        done(found ? Result<>() : found.error());
    });
}

void ModelActions::use(const ActionRequest &request, bool isBrainUp, const Callback<> &done)
{
    const auto saved = ConfigEditor::apply(
        m_paths.config(), {{{u"agents"_s, defaultAgentName}, u"model"_s, request.action.model}});
    if (!saved || !isBrainUp)
        return done(saved);
    m_brain.perform({{.kind = ActionKind::Reload, .dryRun = false},
                     request.token,
                     [done](const Result<ActionOutcome> &reloaded) {
                         done(reloaded ? Result<>()
                                       : Error::of(ErrorCode::Failed,
                                                   causes::savedButNotInForce(reloaded.error().why())));
                     }});
}

} // namespace mimamori
