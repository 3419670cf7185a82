#pragma once

#include "protocol/overview.h"
#include "server/servicerecord.h"
#include "settings/settings.h"

#include <QObject>

#include <memory>

namespace mimamori {

/// Whoever owns the fact of whether one service runs. No call blocks.
class ServiceManager : public QObject
{
    Q_OBJECT

public:
    using StatusCallback = std::function<void(const ServiceStatus &)>;

    /// The back end that the settings ask for. On a host connected to another's Brain, it is unavailable.
    [[nodiscard]] static std::unique_ptr<ServiceManager>
    forBrain(const Settings &settings, const HomePaths &paths, const QProcessEnvironment &environment);
    /// Its service if one is installed, and otherwise the process back end.
    [[nodiscard]] static std::unique_ptr<ServiceManager>
    forWeb(const Settings &settings, const HomePaths &paths, const QProcessEnvironment &environment);
    /// The web view's follows from the Brain's: "mimamori-brain" gives "mimamori-web", and "x" gives "x-web".
    [[nodiscard]] static QString serviceName(ServerKind server, const Settings &settings);

    virtual void readStatus(const StatusCallback &done) = 0;
    /// Each answers once the manager has taken the request; the state tells the outcome.
    virtual void start(const Callback<> &done) = 0;
    virtual void stop(const Callback<> &done) = 0;
    /// changed() is emitted only while watching.
    virtual void setWatching(bool isWatching) = 0;
    /// At the last read it had failed and the manager was going to try again, so there is something to stop.
    [[nodiscard]] virtual bool isRetrying() const { return false; }

Q_SIGNALS:
    void changed();
};

} // namespace mimamori
