#include "control/servicemanager.h"

#include "control/autoservice.h"
#include "control/installedservice.h"
#include "control/processservice.h"
#include "protocol/causes/services.h"
#include "settings/connectedhost.h"

namespace mimamori {
namespace {

/// Says why the service cannot be reached, rather than start a second Brain beside one that another owns.
class UnavailableManager : public ServiceManager
{
public:
    UnavailableManager(const QString &backend, const Cause &reason)
        : m_status{ServiceState::Unavailable, backend, reason}
    { }

    void readStatus(const StatusCallback &done) override { done(m_status); }
    void start(const Callback<> &done) override
    {
        done(Error::of(ErrorCode::ServiceUnavailable, m_status.detail));
    }
    void stop(const Callback<> &done) override { start(done); }
    void setWatching(bool) override { }

private:
    ServiceStatus m_status;
};

std::unique_ptr<ServiceManager> makeManager(ServiceBackend backend, ServerKind server, const QString &name,
                                            const HomePaths &paths, const QProcessEnvironment &environment)
{
    if (backend == ServiceBackend::Auto) {
        return std::make_unique<AutoService>(
            [=] { return findInstalledService(name, paths, environment).value_or(ServiceBackend::Process); },
            [=](ServiceBackend chosen) { return makeManager(chosen, server, name, paths, environment); });
    }
    if (backend == ServiceBackend::Process)
        return std::make_unique<ProcessService>(server, paths, environment);
    if (auto manager = makeSystemManager(backend, name, environment))
        return manager;
    return std::make_unique<UnavailableManager>(wireName(backend),
                                                causes::backendUnsupported(wireName(backend)));
}

} // namespace

std::unique_ptr<ServiceManager> ServiceManager::forBrain(const Settings &settings, const HomePaths &paths,
                                                         const QProcessEnvironment &environment)
{
    if (isConnectedWithoutWeb(settings, paths)) {
        return std::make_unique<UnavailableManager>(QString(), causes::brainElsewhere());
    }
    return makeManager(settings.serviceBackend, ServerKind::Brain, settings.serviceName, paths, environment);
}

std::unique_ptr<ServiceManager> ServiceManager::forWeb(const Settings &settings, const HomePaths &paths,
                                                       const QProcessEnvironment &environment)
{
    const bool isDetached = settings.serviceBackend == ServiceBackend::Process;
    return makeManager(isDetached ? ServiceBackend::Process : ServiceBackend::Auto, ServerKind::Web,
                       serviceName(ServerKind::Web, settings), paths, environment);
}

QString ServiceManager::serviceName(ServerKind server, const Settings &settings)
{
    QString name = settings.serviceName;
    if (server == ServerKind::Brain)
        return name;
    for (const QLatin1StringView suffix : {".service"_L1, "-brain"_L1}) {
        if (name.endsWith(suffix))
            name.chop(suffix.size());
    }
    return name + "-web"_L1;
}

} // namespace mimamori
