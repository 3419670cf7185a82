#include "commands/command.h"

#include "control/localcontroller.h"
#include "control/remotecontroller.h"
#include "model/actiontexts.h"
#include "protocol/address.h"
#include "protocol/causes/settings.h"
#include "server/servicerecord.h"
#include "settings/connectedhost.h"

#include <QDeadlineTimer>

namespace mimamori {

Invocation::Invocation(const QCommandLineParser &parser, const QProcessEnvironment &processEnvironment)
    : environment(processEnvironment)
    , paths(HomePaths::fromEnvironment(environment))
    , terminal(environment)
    , m_parser(parser)
{ }

Result<Duration> Invocation::duration(const QString &option, Duration fallback) const
{
    if (!isSet(option))
        return fallback;
    if (const double seconds = value(option).toDouble(); seconds > 0)
        return fromSeconds(seconds);
    return usageError(Cli::tr("--%1 must be a positive number of seconds.").arg(option));
}

Result<Settings> Invocation::settings() const
{
    auto loaded = Settings::load(paths, environment);
    if (!loaded || !isSet(u"url"_s))
        return loaded;
    loaded->clientWebUrl = parseServerUrl(value(u"url"_s), defaultWebPort);
    if (!loaded->clientWebUrl)
        return usageError(Cli::tr("--url must be %1.").arg(causes::expectServerUrl().text()));
    return loaded;
}

Result<Settings> Invocation::settingsInUse() const
{
    auto loaded = settings();
    if (loaded || loaded.error().code != ErrorCode::InvalidSettings || isSet(u"url"_s)
        || !ServiceRecord::listenOf(ServerKind::Brain, paths))
        return loaded;
    if (!std::exchange(m_hasWarnedOfSettings, true))
        terminal.warn("mimamori: "_L1 + loaded.error().text());
    return Settings::salvage(paths, environment);
}

bool Invocation::isConnectedHost(const Settings &settings) const
{
    return mimamori::isConnectedHost(settings, paths);
}

Result<> Invocation::checkIsBrainsHost() const
{
    if (const auto loaded = settings(); loaded && isConnectedHost(*loaded))
        return Error{
            ErrorCode::Failed,
            Cli::tr("This host is connected to a Brain elsewhere. Run this command on the Brain's host.")};
    return {};
}

TokenStore &Invocation::tokens()
{
    return m_tokens ? *m_tokens : m_tokens.emplace(environment, paths);
}

Result<Controller *> Invocation::controller()
{
    if (m_controller)
        return m_controller.get();
    const auto loaded = settingsInUse();
    if (!loaded)
        return loaded.error();
    return &controllerFor(*loaded);
}

Controller &Invocation::controllerFor(const Settings &settings)
{
    m_controller.reset();
    m_localService = nullptr;
    if (settings.clientWebUrl) {
        m_controller = std::make_unique<RemoteController>(*settings.clientWebUrl, tokens());
    } else {
        auto service = ServiceManager::forBrain(settings, paths, environment);
        m_localService = service.get();
        m_controller = std::make_unique<LocalController>(settings, paths, std::move(service), tokens(),
                                                         m_auditor.emplace(paths, systemNow));
    }
    return *m_controller;
}

Result<Overview> Invocation::readOverview()
{
    const auto source = controller();
    if (!source)
        return source.error();
    return waitFor<Overview>([&](const auto &done) { (*source)->readOverview(done); });
}

Result<ServiceStatus> Invocation::readService()
{
    if (controller() && m_localService)
        return waitFor<ServiceStatus>([this](const auto &done) { m_localService->readStatus(done); });
    const auto overview = readOverview();
    return overview ? Result(overview->service) : overview.error();
}

Result<ActionOutcome> Invocation::perform(Action action)
{
    const auto target = controller();
    if (!target)
        return target.error();
    action.dryRun = isDryRun();
    return conclude(waitFor<ActionOutcome>([&](const auto &done) { (*target)->perform(action, done); }));
}

Result<ActionOutcome> Invocation::performHere(const Action &action, const TokenStore &holdings,
                                              const Result<QByteArray> &token,
                                              const std::function<Result<ActionPlan>()> &plan) const
{
    if (!token)
        return token.error();
    Auditor auditor(paths, systemNow);
    ActionPipeline pipeline(holdings, auditor);
    return waitFor<ActionOutcome>([&](const auto &done) {
        ActionRequest request{action, *token, done};
        request.action.dryRun = isDryRun();
        pipeline.run(request, [&](const auto &, const auto &planned) { planned(plan()); });
    });
}

Result<ActionOutcome> Invocation::conclude(const Result<ActionOutcome> &outcome)
{
    if (!outcome && outcome.error().code == ErrorCode::Forbidden && !tokens().token(Role::Admin))
        return Error{ErrorCode::Failed, tokens().token(Role::Admin).error().message};
    if (!outcome)
        return outcome;
    if (isDryRun()) {
        for (const QStringList sentences = ActionTexts::preview(*outcome);
             const QString &sentence : sentences)
            terminal.print(Cli::tr("Dry run: %1").arg(sentence));
    } else if (outcome->changed()) {
        terminal.print(ActionTexts::report(outcome).text);
    }
    return outcome;
}

Result<Role> askRole(const QUrl &server, const QByteArray &token)
{
    HttpClient client;
    const auto reply = waitFor<QJsonObject>(
        [&](const auto &done) { client.call({withPath(server, rolePath), token}, done); });
    if (!reply)
        return reply.error();
    if (const auto role = fromWireName<Role>((*reply)["role"_L1].toString()))
        return *role;
    return Error{ErrorCode::BadReply, Cli::tr("What answers at %1 is not Mimamori.").arg(server.toString())};
}

Error usageError(const QString &message)
{
    return {ErrorCode::Usage, message};
}

QCommandLineOption dryRunOption()
{
    return {u"dry-run"_s, Cli::tr("Say what would happen, and change nothing.")};
}

QCommandLineOption urlOption()
{
    return {u"url"_s, Cli::tr("Use the mimamori-web at this address."), u"ADDRESS"_s};
}

bool pollUntil(const std::function<bool()> &condition, Duration limit)
{
    const QDeadlineTimer deadline(limit);
    for (Duration pause = 10ms; !condition(); pause = std::min(pause * 2, Duration(200ms))) {
        if (deadline.hasExpired())
            return false;
        QEventLoop loop;
        QTimer::singleShot(pause, &loop, &QEventLoop::quit);
        loop.exec();
    }
    return true;
}

} // namespace mimamori
