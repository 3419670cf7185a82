#pragma once

#include "control/servicemanager.h"

#include <QTimer>

#include <map>

namespace mimamori {

/// The back end "auto". It chooses anew at each call, since a service may be installed or removed while a
/// dashboard runs.
class AutoService : public ServiceManager
{
    Q_OBJECT

public:
    using Choose = std::function<ServiceBackend()>;
    using Make = std::function<std::unique_ptr<ServiceManager>(ServiceBackend)>;

    AutoService(Choose choose, Make make);

    void readStatus(const StatusCallback &done) override { chosen().readStatus(done); }
    void start(const Callback<> &done) override { chosen().start(done); }
    void stop(const Callback<> &done) override { chosen().stop(done); }
    void setWatching(bool isWatching) override;
    [[nodiscard]] bool isRetrying() const override { return m_current && m_current->isRetrying(); }

private:
    ServiceManager &chosen();

    Choose m_choose;
    Make m_make;
    /// A former choice is kept, since it may still owe an answer.
    std::map<ServiceBackend, std::unique_ptr<ServiceManager>> m_managers;
    ServiceManager *m_current = nullptr;
    QTimer m_poll;
};

} // namespace mimamori
