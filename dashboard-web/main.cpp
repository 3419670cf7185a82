#include "apiroutes.h"
#include "buildinfo.h"
#include "http/compiledfiles.h"
#include "model/language.h"
#include "pageroutes.h"
#include "platform/exit.h"
#include "server/serverprogram.h"

#include <QCoreApplication>

using namespace mimamori;

namespace {

Result<> serve(ServerProgram &program)
{
    const Settings &settings = program.settings();
    const Translation translation(Language::English); // For the log; each reader gets a ReaderLanguage.
    Auditor auditor(program.paths(), systemNow);
    http::Server server({.limits = settings.http, .headers = http::ownFilesOnlyHeaders()}, program.tokens(),
                        auditor);
    if (auto listening = server.listen(settings.webListen); !listening)
        return listening;

    http::ChangeFeed changes(server.maxConnections() / 2);
    LocalController controller(settings, program.paths(),
                               ServiceManager::forBrain(settings, program.paths(), program.environment()),
                               program.tokens(), auditor);
    controller.followSettings(program.environment());
    addApiRoutes(server, changes, controller);
    addPageRoutes(server, settings.language);
    server.routeIdentity([&controller] {
        return QJsonObject{{u"program"_s, u"mimamori-web"_s}, {u"brain_port"_s, controller.brainPort()}};
    });

    QObject::connect(&program.termination(), &TerminationWatcher::terminationRequested, qApp,
                     &QCoreApplication::quit);
    program.announce(ServiceState::Running);
    QCoreApplication::exec();
    program.announce(ServiceState::Stopping);
    return {};
}

} // namespace

int main(int argc, char *argv[])
{
    ServerProgram::prepareProcess();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(describeBuild());
    const int outcome =
        ServerProgram::run(ServerKind::Web,
                           u"Mimamori's web view: the page, and the API for dashboards on other hosts.\n"
                           "Example: mimamori-web --listen 0.0.0.0:8421"_s,
                           serve);
    return finishProcess(outcome);
}
