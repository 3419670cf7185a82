#include "brainaddress.h"
#include "commands/commands.h"
#include "model/brainview.h"
#include "model/texts.h"
#include "platform/files.h"
#include "platform/httpclient.h"
#include "platform/leftovers.h"
#include "platform/loopback.h"
#include "protocol/address.h"
#include "server/servicerecord.h"

#include <QDir>
#include <QFile>

// These go straight to the Brain: a kill switch must not depend on the web view.

namespace mimamori {
namespace {

constexpr Duration haltPatience = 1s;
constexpr Duration controlPatience = 10s;

Result<ActionOutcome> sendToBrain(Invocation &invocation, const QUrl &brain, const Action &action,
                                  Duration patience)
{
    const auto token = invocation.tokens().actingToken();
    if (!token)
        return token.error();
    const HttpRequest request{withPath(brain, actionPath(action.kind)), *token, serialize(action), patience};
    HttpClient client;
    const auto reply = waitFor<QJsonObject>([&](const auto &done) { client.call(request, done); });
    return reply ? parseActionOutcome(*reply) : reply.error();
}

Result<> changeFile(const HomePaths &paths, const Action &action)
{
    if (action.kind == ActionKind::Resume)
        return removeDurably(paths.halt());
    // A Brain that has never run may have no state folder yet.
    std::ignore = Files::makeFolder(paths.stateFolder);
    return Files::replace(paths.halt(), QString(wireName(action.level)).toUtf8() + '\n');
}

ActionPlan planOnFile(const HomePaths &paths, const Action &action)
{
    const auto content = Files::readText(paths.halt());
    const bool isHalt = action.kind == ActionKind::Halt;
    if (content && (isHalt ? content->value_or(QString()).trimmed() == wireName(action.level) : !*content))
        return {};
    return {{{action.kind, isHalt ? action.subject() : QString()}},
            [paths, action](const Callback<> &done) { done(changeFile(paths, action)); }};
}

/// The Brain's refusal stands. But nothing else, not even a typo in the settings, may prevent a halt.
bool fallsBackOnFile(ActionKind kind, ErrorCode code)
{
    if (kind == ActionKind::Halt)
        return code != ErrorCode::Unauthorized && code != ErrorCode::Forbidden;
    return kind == ActionKind::Resume
           && (code == ErrorCode::Unreachable || code == ErrorCode::InvalidSettings);
}

/// A file here would halt no Brain elsewhere, and must not seem to.
bool isBrainOfThisHome(const Invocation &invocation, const Result<Settings> &settings,
                       const Result<QUrl> &brain)
{
    if (settings && !settings->clientBrainUrl && !settings->clientWebUrl)
        return true;
    // Without the variables, which may be set on the Brain's own host too.
    const auto stored = Settings::load(invocation.paths, QProcessEnvironment());
    if ((stored && invocation.isConnectedHost(*stored))
        || !QFile::exists(ServerFiles(ServerKind::Brain, invocation.paths).lock))
        return false;
    if (!brain || (stored && *brain == stored->brainUrl()))
        return true;
    // Where the file names no address, --listen may have chosen any port.
    const bool mayBeOurPort = !stored || stored->brainListen == Settings().brainListen
                              || stored->brainListen.port() == brain->port();
    return isLoopback(brain->host()) && mayBeOurPort;
}

Result<ActionOutcome> perform(Invocation &invocation, const Action &action)
{
    const auto settings = invocation.settings();
    // A UI's way of finding the Brain overlooks a typo elsewhere in the file.
    const auto brain = settings ? Result(findBrain(*settings, invocation.paths))
                                : BrainAddress::find({}, invocation.environment, invocation.paths);
    const bool hasFile = isBrainOfThisHome(invocation, settings, brain);
    const Duration patience = hasFile && action.kind == ActionKind::Halt ? haltPatience : controlPatience;
    auto outcome = brain ? sendToBrain(invocation, *brain, action, patience) : brain.error();
    if (!outcome && hasFile && action.kind == ActionKind::Halt
        && (!invocation.tokens().token(Role::Admin) || outcome.error().code == ErrorCode::Unauthorized))
        invocation.terminal.warn(Cli::tr("Creating the file %1 halts the Brain too, and takes no token.")
                                     .arg(QDir::toNativeSeparators(invocation.paths.halt())));
    if (outcome || !hasFile || !fallsBackOnFile(action.kind, outcome.error().code))
        return outcome;
    invocation.terminal.warn(Texts::of(outcome.error()));
    invocation.terminal.warn(Cli::tr("Using the file %1 instead. The Brain follows it as soon as it can.")
                                 .arg(QDir::toNativeSeparators(invocation.paths.halt())));
    return invocation.performHere(action, invocation.tokens(), invocation.tokens().actingToken(),
                                  [&] { return planOnFile(invocation.paths, action); });
}

Result<int> control(Invocation &invocation, Action action, const QString &ifUnchanged)
{
    action.dryRun = invocation.isDryRun();
    const auto outcome = invocation.conclude(perform(invocation, action));
    if (!outcome)
        return outcome.error();
    if (!outcome->changed())
        invocation.terminal.print(ifUnchanged);
    return ExitDone;
}

Result<int> reload(Invocation &invocation)
{
    auto reloaded = control(invocation, {.kind = ActionKind::Reload},
                            Cli::tr("The providers, agents and tools in the settings have not changed."));
    const auto overview = reloaded && !invocation.isDryRun() ? invocation.readOverview() : Error();
    if (overview && overview->status && overview->status->brain.pending == Pending::Restart)
        invocation.terminal.warn(BrainView::pendingAdvice(overview->status->brain)->text);
    return reloaded;
}

Result<int> halt(Invocation &invocation)
{
    QStringList names = invocation.operands() + invocation.values(u"level"_s);
    names.removeDuplicates();
    const auto level = names.isEmpty() ? HaltLevel::Abort : fromWireName<HaltLevel>(names.constFirst());
    if (!level || names.size() > 1)
        return usageError(Cli::tr("Give one level: pause, abort or stop."));
    return control(invocation, {.kind = ActionKind::Halt, .level = *level},
                   Cli::tr("The Brain is halted already."));
}

Result<int> resume(Invocation &invocation)
{
    return control(invocation, {.kind = ActionKind::Resume}, Cli::tr("The Brain is not halted."));
}

} // namespace

Command reloadCommand()
{
    return {.name = u"reload"_s,
            .summary = Cli::tr("Have the Brain read its providers, agents and tools again."),
            .example = u"mimamori reload"_s,
            .options = {dryRunOption()},
            .run = reload};
}

Command haltCommand()
{
    return {
        .name = u"halt"_s,
        .operands = u"[pause|abort|stop]"_s,
        .maxOperands = 1,
        .summary = Cli::tr("The kill switch: cancel all answers and tools, and take no more questions."),
        .example = u"mimamori halt\nmimamori halt pause"_s,
        .options = {{u"level"_s,
                     Cli::tr("pause lets answers finish; abort (the default) cancels them; stop also stops "
                             "the Brain."),
                     u"LEVEL"_s},
                    dryRunOption()},
        .run = halt};
}

Command resumeCommand()
{
    return {.name = u"resume"_s,
            .summary = Cli::tr("End a halt."),
            .example = u"mimamori resume"_s,
            .options = {dryRunOption()},
            .run = resume};
}

} // namespace mimamori
