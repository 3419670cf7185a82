#include "control/localcontroller.h"

#include "access/authority.h"
#include "control/deviceactions.h"
#include "control/reach.h"
#include "control/switchactions.h"
#include "ollama/modelsinforce.h"
#include "platform/callbacks.h"
#include "platform/clock.h"
#include "platform/filelock.h"
#include "protocol/address.h"
#include "protocol/causes/devices.h"
#include "protocol/causes/services.h"
#include "settings/connectedhost.h"
#include "timeline/timelinereader.h"
#include <QFileInfo>

namespace mimamori {
namespace {

constexpr Duration statusTimeout = 2s;
constexpr Duration actionTimeout = 10s;

TimelineReader readerOf(const HomePaths &paths)
{
    const auto holder = FileLock::holder(ServerFiles(ServerKind::Brain, paths).lock);
    return {paths, systemNow(), !holder || holder->has_value()};
}

} // namespace

LocalController::LocalController(const Settings &settings, const HomePaths &paths,
                                 std::unique_ptr<ServiceManager> service, const TokenStore &tokens,
                                 Auditor &auditor)
    : m_settings(settings)
    , m_paths(paths)
    , m_service(std::move(service))
    , m_tokens(tokens)

    , m_brainChanges([this] { return withPath(brainUrl(), eventsPath); },
                     [&tokens] { return tokens.readingToken(); })
    , m_models(settings, paths)
    , m_devices(paths, systemNow)
    , m_reservation(paths, systemNow)
    , m_modelActions(m_models, m_reservation, m_settings, paths,
                     {std::bind_front(&LocalController::readStatus, this),
                      std::bind_front(&LocalController::passToBrain, this)})
    , m_pipeline(tokens, auditor)
{
    connect(&m_models, &Ollamas::changed, this, &Controller::changed);
    connect(&m_devices, &Devices::changed, this, &Controller::changed);
    connect(&m_reservation, &ReservationFile::changed, this, &Controller::changed, Qt::QueuedConnection);
    connect(&m_cards, &GpuCards::changed, this, &Controller::changed);
    connect(&m_brainChanges, &ChangeStream::changed, this, &Controller::changed);
    connect(m_service.get(), &ServiceManager::changed, this, &Controller::changed);
    connect(m_service.get(), &ServiceManager::changed, &m_brainChanges, &ChangeStream::retryNow);
}

void LocalController::readOverview(const Callback<Overview> &done)
{
    catchUpWithSettings();
    // Side by side, so that a Brain, a service manager and an Ollama that all hang cost one wait.
    Join<Overview> join;
    readStatus(join.partFor(&Overview::status));
    m_service->readStatus(join.partFor(&Overview::service));
    m_models.read(join.part([](Overview &overview, const Ollamas::Inventory &inventory) {
        overview.models = inventory.main;
        overview.otherOllamas = inventory.others;
        overview.installedModels = inventory.installed;
    }));
    join.then([this, done](Overview &overview) {
        if (overview.status)
            reconcileModels(overview, *overview.status, m_models.mainProviders());
        overview.monitorOnly = overview.status ? overview.status->brain.monitorOnly : m_settings.monitorOnly;
        // A connected host has no file of the Brain's, and only its word.
        overview.gpuReservation = isConnectedWithoutWeb(m_settings, m_paths) && overview.status
                                      ? GpuReservation::behind(overview.status->brain.notReady)
                                      : m_reservation.read();
        overview.gpuCards = m_cards.current();
        if (m_settings.providers.value(m_settings.defaultAgent().provider).kind != ProviderKind::Ollama)
            overview.installedModels.clear();
        overview.canOperate = bool(m_tokens.token(Role::Admin));
        overview.generatedAt = systemNow().wall;
        done(overview);
    });
}

void LocalController::askForCards()
{
    if (!m_settings.monitorOnly && !isConnectedWithoutWeb(m_settings, m_paths))
        m_cards.refresh(m_environment.value_or(QProcessEnvironment::systemEnvironment()));
}

void LocalController::readTimeline(const TimelineQuery &query, const Callback<TimelinePage> &done)
{
    if (isConnectedWithoutWeb(m_settings, m_paths))
        return done(Error::of(ErrorCode::Failed, causes::timelineElsewhere()));
    m_timelineReads.post([paths = m_paths, query] { return readerOf(paths).page(query); }, done);
}

void LocalController::readPeriods(Timestamp since, const Callback<Periods> &done)
{
    m_timelineReads.post([paths = m_paths, since] { return readerOf(paths).periods(since); }, done);
}

Result<> LocalController::checkMaySeeDevices() const
{
    if (isConnectedWithoutWeb(m_settings, m_paths))
        return Error::of(ErrorCode::Failed, causes::devicesElsewhere());
    const auto token = m_tokens.actingToken();
    return token ? authorize(operation::listDevices, m_tokens.roleOf(*token)) : token.error();
}

Result<DeviceList> LocalController::listDevices()
{
    const auto allowed = checkMaySeeDevices();
    const auto roll = allowed ? m_devices.roll() : allowed.error();
    return roll ? Result(roll->list(m_devices.now())) : roll.error();
}

void LocalController::readDevices(const Callback<DeviceList> &done)
{
    done(listDevices());
}

void LocalController::readInvitation(const Callback<Invitation> &done)
{
    catchUpWithSettings();
    if (const auto allowed = checkMaySeeDevices(); !allowed)
        return done(allowed.error());
    Settings inForce = m_settings;
    inForce.brainListen = ServiceRecord::listenOf(ServerKind::Brain, m_paths).value_or(inForce.brainListen);
    inForce.webListen = ServiceRecord::listenOf(ServerKind::Web, m_paths).value_or(inForce.webListen);
    findInvitation(inForce, m_environment.value_or(QProcessEnvironment::systemEnvironment()), this, done);
}

void LocalController::perform(const Action &action, const Callback<ActionOutcome> &done)
{
    const auto token = m_tokens.actingToken();
    token ? performFor({action, *token, done}) : done(token.error());
}

void LocalController::setWatching(bool isWatching)
{
    m_service->setWatching(isWatching);
    m_brainChanges.setActive(isWatching);
    m_models.setWatching(isWatching);
    m_devices.setWatching(isWatching);
    m_reservation.setWatching(isWatching);
}

void LocalController::performFor(const ActionRequest &request)
{
    catchUpWithSettings();
    const ActionKind kind = request.action.kind;
    const bool needsOwnFiles =
        actsOnDevices(kind) || (ModelActions::plans(kind) && kind != ActionKind::UnloadModel);
    if (isServedByBrain(kind))
        m_pipeline.passOn(request, [this, request] { passToBrain(request); });
    else if (needsOwnFiles && isConnectedWithoutWeb(m_settings, m_paths))
        request.answer(Error::of(ErrorCode::Failed, actsOnDevices(kind) ? causes::devicesElsewhere()
                                                                        : causes::doneOnBrainsHost()));
    else
        m_pipeline.run(request, std::bind_front(&LocalController::plan, this));
}

void LocalController::plan(const ActionRequest &request, const Callback<ActionPlan> &done)
{
    const Action &action = request.action;
    if (actsOnDevices(action.kind))
        done(planDeviceAction(m_devices, action));
    else if (ModelActions::plans(action.kind))
        m_modelActions.plan(request, done);
    else if (action.kind == ActionKind::StartBrain || action.kind == ActionKind::StopBrain)
        planSwitch(*m_service, std::bind_front(&LocalController::readStatus, this), action, done);
    else
        done(Error{ErrorCode::NotFound, u"This action is not a dashboard's."_s});
}

int LocalController::brainPort()
{
    catchUpWithSettings();
    return ServiceRecord::listenOf(ServerKind::Brain, m_paths).value_or(m_settings.brainListen).port();
}

QUrl LocalController::brainUrl()
{
    catchUpWithSettings();
    return findBrain(m_settings, m_paths);
}

// A look at each request, since a watcher could report later than the request that follows a reload.
void LocalController::catchUpWithSettings()
{
    const QFileInfo file(m_paths.config());
    // An editor that is saving leaves the file missing or empty for a moment.
    if (!m_environment || file.size() == 0)
        return;
    if (const std::pair stamp(file.lastModified(), file.size());
        std::exchange(m_settingsStamp, stamp) == stamp)
        return;
    // Another host's Brain has another service manager, and so takes a new controller.
    if (const auto settings = Settings::load(m_paths, *m_environment);
        settings && settings->clientBrainUrl == m_settings.clientBrainUrl) {
        m_settings = *settings;
        m_models.configure(m_settings);
    }
}

void LocalController::readStatus(const Callback<Status> &done)
{
    const auto token = m_tokens.readingToken();
    if (!token)
        return done(token.error());
    m_reads.read(
        {.url = withPath(brainUrl(), statusPath), .token = *token, .timeout = statusTimeout}, parseStatus,
        [this, done](const Result<Status> &status) { done(status ? status : asBrainError(status.error())); });
}

// On a connection of its own, so that hanging up on the Brain cancels this action and no other.
void LocalController::passToBrain(const ActionRequest &request)
{
    auto *client = new HttpClient(this);
    request.whenCallerLeaves(guarded(client, [client] {
        client->abortAll();
        client->deleteLater();
    }));
    const Action &action = request.action;
    client->call(
        {withPath(brainUrl(), actionPath(action.kind)), request.token, serialize(action), actionTimeout},
        [this, client, answer = request.answer](const Result<QJsonObject> &reply) {
            client->deleteLater();
            answer(reply ? parseActionOutcome(*reply) : asBrainError(reply.error()));
        });
}

Error LocalController::asBrainError(const Error &error)
{
    if (error.code != ErrorCode::Unreachable && error.code != ErrorCode::BadReply)
        return error;
    return {.code = ErrorCode::BrainUnreachable,
            .message = u"The Brain cannot be reached. %1 If it is stopped, start it."_s.arg(error.message),
            .subject = brainUrl().toString()};
}

} // namespace mimamori
