#include "control/autoservice.h"

namespace mimamori {

AutoService::AutoService(Choose choose, Make make)
    : m_choose(std::move(choose))
    , m_make(std::move(make))
{
    m_poll.setInterval(3s);
    connect(&m_poll, &QTimer::timeout, this, [this] { chosen(); });
}

void AutoService::setWatching(bool isWatching)
{
    chosen().setWatching(isWatching);
    isWatching ? m_poll.start() : m_poll.stop();
}

ServiceManager &AutoService::chosen()
{
    const ServiceBackend backend = m_choose();
    auto &manager = m_managers[backend];
    if (!manager) {
        manager = m_make(backend);
        connect(manager.get(), &ServiceManager::changed, this, &ServiceManager::changed);
    }
    if (ServiceManager *former = std::exchange(m_current, manager.get());
        m_poll.isActive() && former != m_current) {
        former->setWatching(false);
        manager->setWatching(true);
        Q_EMIT changed();
    }
    return *manager;
}

} // namespace mimamori
