#include "model/brainview.h"

#include "model/answersview.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "protocol/text.h"

namespace mimamori {

namespace {

constexpr int missingLibraryStatus = 127;
constexpr int cannotExecuteStatus = 203;

bool isOutOfReach(const ServiceStatus &service)
{
    return service.state == ServiceState::NotInstalled || service.state == ServiceState::Unavailable;
}

bool answersOutsideService(const Overview &overview)
{
    // A retry reads as failed until the manager has heard that it is ready.
    const ServiceState state = overview.service.state;
    return overview.status && !overview.service.retrying
           && (state == ServiceState::Stopped || state == ServiceState::Failed
               || state == ServiceState::NotInstalled);
}

} // namespace

BrainView BrainView::of(const Scene &scene)
{
    const Overview &overview = scene.overview;
    BrainView view{.state = lookOf(overview.service), .hasSwitch = !isOutOfReach(overview.service)};
    if (scene.isStale) {
        view.notices << lastKnown(std::exchange(view.state, lookOf(DisplayState::Unknown)));
        return view;
    }
    if (overview.status) {
        view.facts = factsOf(*overview.status);
        if (!overview.monitorOnly)
            view.lastHour = AnswersView::lastHour(overview.status->answers.lastHour);
        view.notices = statusNotices(*overview.status, scene.now);
    }
    if (isSilent(overview)) {
        view.state = lookOf(DisplayState::NotResponding);
        view.notices.append({Tone::Late, Symbol::Triangle, silenceAdvice()});
    }
    view.notices += serviceNotices(overview, scene.now);
    return view;
}

std::optional<Look> BrainView::pendingAdvice(const BrainStatus &brain)
{
    if (!brain.settingsFault.isEmpty()) {
        return Look{Tone::Late, Symbol::Triangle,
                    tr("config.toml has a fault, so the Brain runs on with the settings that it had.") + u'\n'
                        + brain.settingsFault.text()};
    }
    if (!brain.pending)
        return std::nullopt;
    return Look{Tone::Late, Symbol::Info,
                brain.pending == Pending::Reload ? tr("config.toml has changed, and is not in force yet. Run "
                                                      "\"mimamori reload\" on the Brain's host.")
                                                 : tr("config.toml or the Brain's program has changed, and "
                                                      "is not in force yet. Stop the Brain, then start it. "
                                                      "If its address has changed, restart the UIs too.")};
}

QString BrainView::mcpAdvice(const McpServerStatus &server)
{
    if (server.state == McpState::Running)
        return tr("The MCP server \"%1\" runs. %2").arg(server.name, server.fault.text()).trimmed();
    if (!server.hasFault())
        return tr("The MCP server \"%1\" has not been tried yet. \"mimamori tools\" starts it.")
            .arg(server.name);
    return tr("The MCP server \"%1\" has failed. %2 The next question that needs it starts it again, and so "
              "does \"mimamori tools\".")
        .arg(server.name, server.fault.text());
}

bool BrainView::isSilent(const Overview &overview)
{
    return overview.service.state == ServiceState::Running && !overview.status
           && overview.status.error().code == ErrorCode::BrainUnreachable;
}

QString BrainView::silenceAdvice()
{
    return tr("Its process runs, but does not answer. If that lasts, stop it and start it again: one that is "
              "frozen is killed.");
}

QString BrainView::haltAdvice(HaltLevel level)
{
    if (level == HaltLevel::Pause) {
        return tr("The kill switch is at \"pause\": answers in progress finish, and no new one begins. "
                  "\"mimamori resume\" ends the halt.");
    }
    if (level == HaltLevel::Stop) {
        return tr("The kill switch is at \"stop\": answers in progress were cancelled, and the Brain is "
                  "stopping. It comes back halted until \"mimamori resume\".");
    }
    return tr("The kill switch is at \"abort\": answers in progress were cancelled, and no new one begins. "
              "\"mimamori resume\" ends the halt.");
}

QString BrainView::switchObstacle(const Overview &overview)
{
    if (answersOutsideService(overview))
        return tr("A Brain answers although its service is stopped. It was started some other way, and must "
                  "be stopped there.");
    switch (overview.service.state) {
    case ServiceState::Starting:
    case ServiceState::Stopping:
        return tr("Wait until the Brain has finished starting or stopping.");
    case ServiceState::NotInstalled:
        return tr("Its service is not installed. Check [service] in config.toml.");
    case ServiceState::Unavailable:
        return tr(
            "The service manager cannot be asked, so the Brain cannot be started or stopped from here.");
    default:
        return {};
    }
}

QStringList BrainView::explain(const ServiceStatus &service, Program program)
{
    QStringList lines{service.detail.text()};
    if (service.state == ServiceState::Failed) {
        lines.prepend(service.exitCode ? tr("It ended with exit code %1.").arg(*service.exitCode)
                                       : tr("It ended without an exit code."));
        if (program == Program::Server)
            lines << failureAdvice(service.exitCode);
        if (service.retrying)
            lines << tr("It is being started again automatically. Stopping it calls that off.");
        if (!service.log.isEmpty())
            lines << tr("Log: %1").arg(service.log);
    }
    lines.removeAll(QString());
    return lines;
}

QList<Fact> BrainView::factsOf(const Status &status)
{
    const BrainStatus &brain = status.brain;
    const Look ready = AnswersView::readiness(status);
    const QString build =
        brain.commit.isEmpty() ? brain.version : u"%1 (%2)"_s.arg(brain.version, Texts::commit(brain.commit));
    const Fact uptime{tr("Uptime"), {u"%1"_s, LiveText::Form::Since, brain.startedAt}};
    const Fact version{.title = Phrases::version(), .value = {escapeControls(build)}, .detail = brain.commit};
    if (brain.monitorOnly)
        return {uptime, version};
    return {{tr("Readiness"), {ready.text}, ready.tone},
            uptime,
            version,
            {tr("Conversations"), {Texts::count(status.conversations.sessions)}},
            {tr("Answering"), {AnswersView::inFlight(status)}}};
}

QList<Look> BrainView::statusNotices(const Status &status, Timestamp now)
{
    const BrainStatus &brain = status.brain;
    QList<Look> notices;
    if (brain.halt)
        notices.append({Tone::Late, Symbol::Pause, haltAdvice(*brain.halt)});
    if (const auto pending = pendingAdvice(brain))
        notices << *pending;
    if (!brain.monitorOnly)
        notices += AnswersView::notices(status, now);
    for (const McpServerStatus &server : status.mcpServers) {
        if (server.hasFault())
            notices.append({Tone::Late, Symbol::Triangle, mcpAdvice(server)});
    }
    if (!brain.tokenFault.isEmpty()
        && (brain.monitorOnly || !brain.notReady || brain.notReady->cause != brain.tokenFault))
        notices.append({Tone::Bad, Symbol::Cross, brain.tokenFault.text()});
    if (!brain.timelineFault.isEmpty())
        notices.append(
            {Tone::Late, Symbol::Info,
             tr("The timeline cannot be written, and will have a gap. %1").arg(brain.timelineFault.text())});

    if (brain.graceUntil
        && std::ranges::count(status.targets, DisplayState::Unknown, &TargetStatus::displayState) > 0) {
        notices.append({Tone::Quiet, Symbol::Wait,
                        tr("Grace period: a UI that has not been heard from stays unknown for another %1.")
                            .arg(Texts::span(*brain.graceUntil - now))});
    }
    return notices;
}

QList<Look> BrainView::serviceNotices(const Overview &overview, Timestamp now)
{
    const ServiceStatus &service = overview.service;
    if (service.killAt) {
        const QString text = overview.status ? tr("If it has not stopped in %1, it will be killed.")
                                             : tr("The Brain is stuck: it was asked to stop, and does not "
                                                  "answer. It will be killed in %1.");
        return {{Tone::Late, Symbol::Wait, text.arg(Texts::span(*service.killAt - now))}};
    }
    if (answersOutsideService(overview) || isOutOfReach(service))
        return {{Tone::Late, Symbol::Triangle,
                 (switchObstacle(overview) + u'\n' + service.detail.text()).trimmed()}};
    if (service.state == ServiceState::Failed)
        return {{Tone::Bad, Symbol::Cross, explain(service).join(u'\n')}};
    if (service.state == ServiceState::Stopped)
        return {
            {Tone::Quiet, Symbol::Info,
             (service.detail.text() + u' ' + tr("No UI is watched until the Brain is started.")).trimmed()}};
    if (!service.detail.isEmpty())
        return {{Tone::Late, Symbol::Triangle, service.detail.text()}};
    return {};
}

QString BrainView::failureAdvice(std::optional<int> exitCode)
{
    if (!exitCode)
        return tr("It may have frozen, been killed or run out of memory. Read its log, then start it again.");
    switch (*exitCode) {
    case ExitFailed:
        return tr("It could not use one of its files. Check the free space and the permissions, then start "
                  "it again.");
    case ExitBadUsage:
        return tr("Its settings or tokens are at fault. Run \"mimamori doctor\" on its host, mend what that "
                  "names, then start it again.");
    case ExitAlreadyRunning:
        return tr("Its port or its home is in use. Stop the program that holds it, or change \"listen\" in "
                  "config.toml.");
    case missingLibraryStatus:
    case cannotExecuteStatus:
        return tr("Its program has moved, or lacks a library. Install it again.");
    default:
        return tr("Mend the cause, then start it again.");
    }
}

} // namespace mimamori
