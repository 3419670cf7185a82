#include "providers/readinessprobe.h"

#include "providers/configuredproviders.h"
#include "providers/serverprovider.h"
#include "storage/logging.h"

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcReadiness, "mimamori.readiness", QtInfoMsg)

Error notAskedYet()
{
    return {ErrorCode::ReadinessUnknown, u"The provider has not been asked yet. Try again in a moment."_s};
}

} // namespace

ReadinessProbe::ReadinessProbe(const Settings &settings)
    : m_obstacle(notAskedYet())
{
    watch(std::make_shared<ConfiguredProviders>(settings, ProviderKeys()));
}

void ReadinessProbe::watch(const std::shared_ptr<ConfiguredProviders> &providers, const QString &agent)
{
    const auto previous = std::exchange(m_provider, providers->providerOf(agent));
    if (previous)
        previous->disconnect(this);
    if (!previous || !m_provider || !m_provider->isConfiguredLike(*previous))
        setObstacle(notAskedYet());
    if (!m_provider)
        return;
    connect(m_provider.get(), &ServerProvider::checked, this, &ReadinessProbe::setObstacle);
    QMetaObject::invokeMethod(m_provider.get(), &ServerProvider::survey, Qt::QueuedConnection);
}

Readiness readinessBy(const std::optional<Error> &obstacle)
{
    if (!obstacle)
        return Readiness::Ready;
    return obstacle->code == ErrorCode::ReadinessUnknown ? Readiness::Unknown : Readiness::NotReady;
}

void ReadinessProbe::setObstacle(const std::optional<Error> &obstacle)
{
    if (std::exchange(m_obstacle, obstacle) == obstacle)
        return;
    qCInfo(lcReadiness)
        << LogLine(wireName(readiness()).data()).with("cause", obstacle ? obstacle->message : QString());
    Q_EMIT changed();
}

} // namespace mimamori
