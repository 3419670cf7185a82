#include "doctor/checks.h"

#include "control/reach.h"
#include "doctor/exposure.h"
#include "doctor/lan.h"
#include "doctor/providerchecks.h"
#include "doctor/wsl.h"
#include "model/brainview.h"
#include "model/modelsview.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "model/verdict.h"
#include "platform/filelock.h"
#include "platform/hostid.h"
#include "platform/processes.h"
#include "platform/sockets.h"
#include "protocol/causes/services.h"
#include "server/servicerecord.h"

#include <QDir>
#include <QNetworkProxy>
#include <QTcpServer>

namespace mimamori {
namespace {

Finding checkMachineId()
{
    const auto id = Host::id();
    return {id ? Tone::Good : Tone::Bad, Cli::tr("Host id"), id ? *id : id.error().message};
}

Findings checkOwnTokens(const TokenStore &tokens)
{
    const QString topic = Cli::tr("Tokens");
    Findings findings;
    for (const Role role : allValues<Role>()) {
        const QString file = tokens.source(role).file();
        if (const auto token = tokens.token(role); !token) {
            findings.append({Tone::Bad, topic, token.error().message});
        } else if (const QString risk = file.isEmpty() ? QString() : describeExposure(file);
                   !risk.isEmpty()) {
            findings.append({Tone::Late, topic, risk});
        }
    }
    if (findings.isEmpty())
        findings.append({Tone::Good, topic, Cli::tr("All three are there, and they differ.")});
    return findings;
}

/// Each token that this host holds, against the server at which it is used.
Findings checkCopiedTokens(const TokenStore &tokens, const Settings &settings)
{
    Findings findings;
    for (const Role role : allValues<Role>()) {
        const auto token = tokens.token(role);
        if (!token)
            continue;
        const QUrl server = role == Role::Conversation ? settings.brainUrl()
                                                       : settings.clientWebUrl.value_or(settings.brainUrl());
        const QString topic = Cli::tr("Token: %1").arg(wireName(role));
        const auto reply = askRole(server, *token);
        if (reply == role) {
            findings.append({Tone::Good, topic, Cli::tr("%1 accepts it.").arg(server.toString())});
        } else if (reply || reply.error().code == ErrorCode::Unauthorized) {
            findings.append(
                {Tone::Bad, topic,
                 Cli::tr("%1 does not accept it. Run \"mimamori connect\" again.").arg(server.toString())});
        } else {
            findings.append({Tone::Bad, topic,
                             Cli::tr("%1 Run \"mimamori doctor --lan\" on the Brain's host.")
                                 .arg(Texts::of(reply.error()))});
        }
    }
    if (findings.isEmpty())
        findings.append(
            {Tone::Bad, Cli::tr("Tokens"), Cli::tr("This host holds none. Run \"mimamori connect\".")});
    return findings;
}

Finding checkPort(const QString &topic, const QUrl &address, const ServerFiles &files)
{
    const auto port = static_cast<quint16>(address.port());
    QTcpServer trial;
    trial.setProxy(QNetworkProxy::NoProxy);
    const auto holder = FileLock::holder(files.lock);
    const qint64 ownPid = holder ? holder->value_or(-1) : -1;
    if (trial.listen(QHostAddress(address.host()), port)) {
        if (ownPid < 0)
            return {Tone::Good, topic, Cli::tr("%1 is free.").arg(address.authority())};
        return {Tone::Late, topic,
                Cli::tr("%1 runs, but not on %2 as the settings say. Stop it and start it again.")
                    .arg(files.program, address.authority())};
    }
    if (trial.serverError() != QAbstractSocket::AddressInUseError) {
        return {Tone::Bad, topic, causes::cannotListen(address.authority(), trial.errorString()).text()};
    }
    const auto listener = listenerOn(port);
    if (ownPid >= 0 && listener.value_or(ownPid) == ownPid)
        return {Tone::Good, topic, Cli::tr("%1 listens on %2.").arg(files.program, address.authority())};
    return {Tone::Bad, topic,
            causes::portTaken(address.authority(),
                              listener ? describeProcess(*listener) : causes::anotherProgram())
                .text()};
}

Findings checkBrain(const Overview &overview)
{
    const Status &status = *overview.status;
    const QString topic = Phrases::brain();
    Findings findings;
    if (status.brain.halt)
        findings.append({Tone::Late, topic, BrainView::haltAdvice(*status.brain.halt)});
    if (overview.gpuReservation)
        findings.append(
            {Tone::Quiet, u"GPU"_s, ModelsView::keptFree(*overview.gpuReservation, status.generatedAt)});
    const QList<AgentHealth> failing = status.failingAgents();
    for (const AgentHealth &agent : failing)
        findings.append({Tone::Bad, Cli::tr("Agent: %1").arg(agent.name),
                         Cli::tr("%1 Then run \"mimamori test\".").arg(Texts::of(*agent.obstacle()))});
    for (const AgentHealth &agent : status.answers.agents) {
        if (agent.failuresInARow > 0 && !agent.isFailing() && agent.lastFailure)
            findings.append(
                {Tone::Late, Cli::tr("Agent: %1").arg(agent.name),
                 Cli::tr("The last question failed. %1").arg(agent.lastFailure->explanation().text())});
    }
    for (const McpServerStatus &server : status.mcpServers) {
        const Tone faultless = server.state == McpState::Running ? Tone::Good : Tone::Quiet;
        findings.append({server.hasFault() ? Tone::Bad : faultless, u"MCP"_s, BrainView::mcpAdvice(server)});
    }
    if (const auto &fault = status.brain.notReady;
        fault && (fault->code == ErrorCode::StorageFailed || fault->code == ErrorCode::NewerFormat))
        findings.append({Tone::Bad, topic, fault->text()});
    if (!status.brain.tokenFault.isEmpty())
        findings.append({Tone::Bad, topic, status.brain.tokenFault.text()});
    if (const auto advice = BrainView::pendingAdvice(status.brain))
        findings.append({Tone::Late, topic, advice->text.simplified()});
    if (!status.brain.timelineFault.isEmpty())
        findings.append({Tone::Late, Phrases::timeline(), status.brain.timelineFault.text()});
    if (status.attention > failing.size())
        findings.append(
            {Tone::Late, topic, Cli::tr("%1. See \"mimamori status\".").arg(Verdict::of(overview).text)});
    return findings;
}

Findings checkService(Invocation &invocation)
{
    const QString topic = Cli::tr("Service");
    const auto overview = invocation.readOverview();
    if (!overview)
        return {{Tone::Bad, topic, Texts::of(overview.error())}};
    const ServiceStatus &service = overview->service;
    QStringList sentences{Cli::tr("%1 (back end: %2).").arg(lookOf(service).text, service.backend)};
    sentences << BrainView::explain(service);
    if (service.state == ServiceState::Stopped)
        sentences << Cli::tr("Start it with \"mimamori up\".");
    // A service that cannot be operated is a fault of the set-up, even if the Brain answers.
    if (service.killAt)
        sentences << joined(BrainView::of(Scene::of(*overview)).notices, u" "_s);
    const Tone tone = service.killAt ? Tone::Bad : lookOf(service).tone;
    Findings findings{{tone == Tone::Late ? Tone::Bad : tone, topic, sentences.join(u' ')}};

    if (service.state == ServiceState::Running && !overview->status) {
        findings.append(
            {Tone::Bad, u"Brain"_s,
             Cli::tr("%1 Its log may say why: %2").arg(Texts::of(overview->status.error()), service.log)});
    }
    if (BrainView::isSilent(*overview))
        findings.append({Tone::Quiet, Phrases::brain(), BrainView::silenceAdvice()});
    return overview->status ? findings + checkBrain(*overview) : findings;
}

} // namespace

Findings examine(Invocation &invocation)
{
    const auto settings = invocation.settings();
    const bool hasFile = QFile::exists(invocation.paths.config());
    Findings findings{{settings ? Tone::Good : Tone::Bad, Cli::tr("Settings"),
                       !settings ? settings.error().message
                       : hasFile ? invocation.paths.config()
                                 : Cli::tr("There is no config.toml, so the defaults apply.")},
                      checkMachineId()};
    if (settings && invocation.isConnectedHost(*settings)) {
        findings += checkCopiedTokens(invocation.tokens(), *settings);
        return settings->clientWebUrl && invocation.tokens().readingToken()
                   ? findings + checkService(invocation)
                   : findings;
    }

    findings += checkOwnTokens(invocation.tokens());
    if (!settings)
        return findings;
    const bool isUnderWsl = mimamori::isUnderWsl(invocation.environment);
    findings += checkPort(Cli::tr("Brain's port"), settings->brainListen,
                          ServerFiles(ServerKind::Brain, invocation.paths));
    findings += checkPort(Cli::tr("Page's port"), settings->webListen,
                          ServerFiles(ServerKind::Web, invocation.paths));
    findings += checkService(invocation);
    findings += checkDevices(invocation, *settings);
    if (!settings->monitorOnly)
        findings += checkProviders(invocation, *settings, isUnderWsl);
    return isUnderWsl ? findings + Wsl::checkTraps(*settings, invocation.paths, invocation.environment)
                      : findings;
}

} // namespace mimamori
