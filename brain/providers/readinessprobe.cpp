#include "providers/readinessprobe.h"

#include "home/logging.h"

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcReadiness, "mimamori.readiness", QtInfoMsg)

constexpr Duration probeInterval = 3s;
constexpr Duration probeTimeout = 2s;

ProviderSettings providerOf(const Settings &settings)
{
    return settings.providers.value(settings.defaultAgent().provider);
}

} // namespace

ReadinessProbe::ReadinessProbe(const Settings &settings)
    : m_model(settings.defaultAgent().model)
    , m_catalog(providerOf(settings).url, probeTimeout)
    , m_obstacle(Error{ErrorCode::ReadinessUnknown,
                       u"The provider has not been asked yet. Try again in a moment."_s})
{
    if (providerOf(settings).kind != ProviderKind::Ollama) {
        m_obstacle->message = u"Only a provider of kind \"ollama\" can be probed."_s;
        return;
    }
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &ReadinessProbe::probe);
    m_timer.start(0ms);
}

Readiness ReadinessProbe::readiness() const
{
    if (!m_obstacle)
        return Readiness::Ready;
    return m_obstacle->code == ErrorCode::ReadinessUnknown ? Readiness::Unknown : Readiness::NotReady;
}

void ReadinessProbe::probe()
{
    m_catalog.listChatModels([this](const Result<QStringList> &models) {
        const auto model = models ? ModelCatalog::resolve(m_model, *models) : models.error();
        setObstacle(model ? std::nullopt : std::optional(model.error()));
        m_timer.start(probeInterval);
    });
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
