#include "service/servicestate.h"

#include "model/brainview.h"

namespace mimamori {
namespace {

/// A server's own exit code is passed on where it says more than "failed".
Error failureOf(const QString &program, const ServiceStatus &service)
{
    const ErrorCode code = service.exitCode == ExitAlreadyRunning ? ErrorCode::AlreadyRunning
                           : service.exitCode == ExitBadUsage     ? ErrorCode::InvalidSettings
                                                                  : ErrorCode::Failed;

    const QStringList lines = BrainView::explain(
        service, program.startsWith("mimamori-ui-"_L1) ? BrainView::Program::Ui : BrainView::Program::Server);
    return {code, (QStringList(program + ": "_L1 + lookOf(service).text) + lines).join("\n  "_L1)};
}

} // namespace

bool isInTransition(const ServiceStatus &service)
{
    return service.state == ServiceState::Starting || service.state == ServiceState::Stopping;
}

Duration patienceFor(const Settings &settings)
{
    return settings.stopLimit() + 5s;
}

ServiceStatus statusOf(ServiceManager &manager)
{
    return *waitFor<ServiceStatus>([&](const auto &done) { manager.readStatus(done); });
}

Result<> awaitState(const QString &program, const ReadService &read, ServiceState wanted, Duration patience)
{
    Result<ServiceStatus> service;
    pollUntil([&] { return !(service = read()) || !isInTransition(*service); }, patience);
    if (!service)
        return service.error();
    return service->state == wanted ? Result<>() : failureOf(program, *service);
}

Result<> bringServiceTo(ServiceManager &manager, const QString &program, ServiceState wanted,
                        Duration patience)
{
    const auto taken = waitFor<std::monostate>([&](const auto &done) {
        wanted == ServiceState::Running ? manager.start(done) : manager.stop(done);
    });
    return taken ? awaitState(program, [&] { return statusOf(manager); }, wanted, patience) : taken;
}

} // namespace mimamori
