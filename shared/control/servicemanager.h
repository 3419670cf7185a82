#pragma once

#include "home/settings.h"
#include "protocol/overview.h"

#include <QObject>

#include <memory>

namespace mimamori {

/// Whoever owns the fact of whether one service runs. No call blocks.
class ServiceManager : public QObject
{
    Q_OBJECT

public:
    using StatusCallback = std::function<void(const ServiceStatus &)>;

    /// The back end that the settings ask for.
    [[nodiscard]] static std::unique_ptr<ServiceManager>
    forBrain(const Settings &settings, const HomePaths &paths, const QProcessEnvironment &environment);

    virtual void readStatus(const StatusCallback &done) = 0;
    /// Each answers once the manager has taken the request; the state tells the outcome.
    virtual void start(const Callback<> &done) = 0;
    virtual void stop(const Callback<> &done) = 0;
    /// changed() is emitted only while watching.
    virtual void setWatching(bool isWatching) = 0;

Q_SIGNALS:
    void changed();
};

/// The system's service manager that has a service of this name, if one does.
[[nodiscard]] std::optional<ServiceBackend> findInstalledService(const QString &name,
                                                                 const QProcessEnvironment &environment);

} // namespace mimamori
