#include "brain.h"
#include "buildinfo.h"
#include "platform/exit.h"
#include "routes/chatroutes.h"
#include "routes/routes.h"
#include "server/serverprogram.h"
#include "tools/keeper.h"

#include <QCoreApplication>

using namespace mimamori;

namespace {

Result<> serve(ServerProgram &program)
{
    Settings settings = program.settings();
    Auditor auditor(program.paths(), systemNow);
    http::Server server({settings.http, settings.allowedOrigins}, program.tokens(), auditor);
    if (auto listening = server.listen(settings.brainListen); !listening)
        return listening;

    // Requests that stay open must leave connections for all the others.
    settings.liveness.maxHeld = std::min(settings.liveness.maxHeld, server.maxConnections() / 2);
    http::ChangeFeed changes(server.maxConnections() / 4);
    Brain brain({buildVersion(), buildCommit()}, settings, program.storedSettings(), program.paths(),
                program.tokens(), auditor, systemNow, program.environment());
    addBrainRoutes(server, changes, brain);
    addChatRoutes(server, settings.language, buildVersion(), buildCommit());

    QObject::connect(&brain, &Brain::changed, &changes, &http::ChangeFeed::notify);
    QObject::connect(&program.termination(), &TerminationWatcher::terminationRequested, &brain, &Brain::stop);
    QObject::connect(&program.termination(), &TerminationWatcher::reloadRequested, &brain.control(),
                     &ControlActions::reloadOnSignal);
    QObject::connect(&program.home(), &HomeKeeper::faultChanged, &brain,
                     [&] { brain.assistant().setHomeFault(program.home().fault()); });
    QObject::connect(&brain, &Brain::stopping, &brain, [&] { program.announce(ServiceState::Stopping); });
    QObject::connect(&brain, &Brain::stopped, qApp, &QCoreApplication::quit, Qt::QueuedConnection);
    program.announce(ServiceState::Running);
    QCoreApplication::exec();
    return {};
}

} // namespace

int main(int argc, char *argv[])
{
    if (const auto exitCode = keepToolIfAsked(argc, argv))
        return *exitCode;
    ServerProgram::prepareProcess();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(describeBuild());
    const int outcome =
        ServerProgram::run(ServerKind::Brain,
                           u"Mimamori's Brain: answers questions, and knows which UIs run and which should.\n"
                           "Example: mimamori-brain --listen 0.0.0.0:8420"_s,
                           serve);
    return finishProcess(outcome);
}
