#include "service/servicecommand.h"

#include "commands/commands.h"
#include "output/help.h"
#include "settings/initialize.h"

#include <QFileInfo>

namespace mimamori {
namespace {

Result<ServiceRequest> readRequest(const Invocation &invocation)
{
    const QStringList operands = invocation.operands();
    const bool isInstall = operands.value(0) == "install"_L1;
    const bool isForUi = operands.size() > 1;
    if ((!isInstall && operands.value(0) != "uninstall"_L1) || (isForUi && operands[1] != "run"_L1))
        return usageError(
            Cli::tr("Say \"install\" or \"uninstall\", and for a UI add \"-- run\" and its arguments."));

    ServiceRequest request;
    if (isInstall) {
        request.installAt =
            invocation.isSet(u"at"_s) ? fromWireName<StartAt>(invocation.value(u"at"_s)) : StartAt::Login;
        if (!request.installAt)
            return usageError(Cli::tr("--at must be login or boot."));
    } else if (invocation.isSet(u"at"_s)) {
        return usageError(Cli::tr("--at goes with \"install\" only."));
    }
    if (isForUi) {
        const auto ui = readUiCommand(operands.sliced(2));
        if (!ui)
            return ui.error();
        request.ui = *ui;
    }
    return request;
}

ActionKind kindOf(const ServiceRequest &request)
{
    if (request.ui)
        return request.installAt ? ActionKind::InstallUi : ActionKind::UninstallUi;
    return request.installAt ? ActionKind::InstallServers : ActionKind::UninstallServers;
}

Result<int> service(Invocation &invocation)
{
    const auto request = readRequest(invocation);
    if (!request)
        return request.error();
    const auto settings = invocation.settings();
    if (!settings)
        return settings.error();
    const auto outcome = changeServices(invocation, *settings, *request);
    return outcome ? Result<int>(ExitDone) : outcome.error();
}

} // namespace

Result<UiCommand> readUiCommand(const QStringList &arguments)
{
    QCommandLineParser run;
    run.addOptions(runCommand().options + commonOptions());
    run.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    if (!run.parse(QStringList(u"run"_s) + arguments))
        return usageError(Cli::tr("%1 See \"mimamori %2 --help\".").arg(run.errorText(), u"run"_s));
    if (run.isSet(u"home"_s))
        return usageError(Cli::tr("Give --home before \"--\", where it also holds for the unit."));
    if (!run.isSet(u"kind"_s))
        return usageError(Cli::tr("Say what sort of UI this is, as in --kind voice."));
    const QString target = run.value(u"target"_s);
    return UiCommand{.arguments = arguments,
                     .kind = run.value(u"kind"_s),
                     .target = target == defaultTargetId ? QString() : target,
                     .grace = fromSeconds(std::max(run.value(u"grace"_s).toDouble(), 0.0)),
                     .hasNothingToRun = run.isSet(u"probe"_s) != run.positionalArguments().isEmpty()};
}

Result<> asOperatorAction(const Invocation &invocation, const ServiceRequest &request,
                          const QStringList &names, const std::function<Result<>()> &effect)
{
    const ActionKind kind = kindOf(request);
    if (kind == ActionKind::InstallServers) {
        if (invocation.isDryRun() && !QFileInfo::exists(invocation.paths.tokens()))
            return effect();
        if (!invocation.isDryRun()) {
            if (const auto created = initializeHome(invocation.paths, invocation.environment); !created)
                return created.error();
        }
    }

    const TokenStore tokens(invocation.environment, invocation.paths);
    constexpr std::array roles{Role::Admin, Role::View, Role::Conversation};
    const auto role = std::ranges::find_if(roles, [&](Role each) { return bool(tokens.token(each)); });
    if (role == roles.end())
        return tokens.token(request.ui ? Role::Conversation : Role::Admin).error();

    const auto outcome =
        invocation.performHere({.kind = kind, .name = names.join(u' ')}, tokens, tokens.token(*role), [&] {
            return ActionPlan{.takeEffect = [&](const Callback<> &done) { done(effect()); }};
        });
    if (!outcome)
        return outcome.error();
    // In a dry run, the installers only say what they would do.
    return outcome->dryRun ? effect() : Result<>();
}

Command serviceCommand()
{
    return {
        .name = u"service"_s,
        .operands = u"install|uninstall [-- run ARGUMENTS...]"_s,
        .maxOperands = std::numeric_limits<int>::max(),
        .summary = Cli::tr("Have the Brain and the web view, or a UI, start by themselves."),
        .example = u"mimamori service install --at boot\n"
                   "mimamori service install -- run --kind voice -- python3 main.py\n"
                   "mimamori service uninstall -- run --kind voice"_s,
        .options = {{u"at"_s, Cli::tr("When they start (default: login)."), u"login|boot"_s}, dryRunOption()},
        .run = service};
}

} // namespace mimamori
