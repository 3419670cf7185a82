#pragma once

#include "protocol/status.h"
#include "settings/settings.h"

#include <QObject>

#include <memory>

namespace mimamori {

class ConfiguredProviders;
class ServerProvider;

[[nodiscard]] Readiness readinessBy(const std::optional<Error> &obstacle);

/// Asks the default agent's provider, in the background, whether it has the model to answer with.
class ReadinessProbe : public QObject
{
    Q_OBJECT

public:
    /// It has no keys until watch() is called.
    explicit ReadinessProbe(const Settings &settings);

    /// Turns to the provider of this agent, which stands in for the default one. What is known stays so only
    /// if it is configured as before.
    void watch(const std::shared_ptr<ConfiguredProviders> &providers,
               const QString &agent = defaultAgentName);

    [[nodiscard]] Readiness readiness() const { return readinessBy(m_obstacle); }
    /// Nothing when ready.
    [[nodiscard]] const std::optional<Error> &obstacle() const { return m_obstacle; }

Q_SIGNALS:
    void changed();

private:
    void setObstacle(const std::optional<Error> &obstacle);

    std::shared_ptr<ServerProvider> m_provider;
    std::optional<Error> m_obstacle;
};

} // namespace mimamori
