#pragma once

#include "home/modelcatalog.h"
#include "home/settings.h"
#include "protocol/status.h"

#include <QTimer>

namespace mimamori {

/// Asks the default agent's provider, in the background, whether it has the model to answer with.
class ReadinessProbe : public QObject
{
    Q_OBJECT

public:
    explicit ReadinessProbe(const Settings &settings);

    [[nodiscard]] Readiness readiness() const;
    /// Nothing when ready.
    [[nodiscard]] const std::optional<Error> &obstacle() const { return m_obstacle; }

Q_SIGNALS:
    void changed();

private:
    void probe();
    void setObstacle(const std::optional<Error> &obstacle);

    QString m_model;
    ModelCatalog m_catalog;
    std::optional<Error> m_obstacle;
    QTimer m_timer;
};

} // namespace mimamori
