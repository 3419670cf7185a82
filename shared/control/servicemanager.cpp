#include "control/servicemanager.h"

#include "control/processservice.h"

namespace mimamori {
namespace {

/// Says so, rather than start a second Brain beside one that another manager owns.
class UnsupportedManager : public ServiceManager
{
public:
    explicit UnsupportedManager(ServiceBackend backend)
        : m_status{ServiceState::Unavailable, wireName(backend),
                   ServiceManager::tr("This release cannot drive the back end \"%1\". Use that manager's own "
                                      "commands, or set backend = \"process\" under [service].")
                       .arg(wireName(backend))}
    { }

    void readStatus(const StatusCallback &done) override { done(m_status); }
    void start(const Callback<> &done) override
    {
        done(Error{ErrorCode::ServiceUnavailable, m_status.detail});
    }
    void stop(const Callback<> &done) override { start(done); }
    void setWatching(bool) override { }

private:
    ServiceStatus m_status;
};

} // namespace

std::unique_ptr<ServiceManager> ServiceManager::forBrain(const Settings &settings, const HomePaths &paths,
                                                         const QProcessEnvironment &environment)
{
    const ServiceBackend backend =
        settings.serviceBackend == ServiceBackend::Auto
            ? findInstalledService(settings.serviceName, environment).value_or(ServiceBackend::Process)
            : settings.serviceBackend;
    if (backend == ServiceBackend::Process)
        return std::make_unique<ProcessService>(ServerKind::Brain, paths, environment);
    return std::make_unique<UnsupportedManager>(backend);
}

} // namespace mimamori
