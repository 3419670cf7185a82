#include "storage/disklanes.h"

namespace mimamori {

DiskLanes::DiskLanes()
{
    // They wait for the disk rather than the CPU, and syncs that wait together share the journal's commit.
    m_threads.setMaxThreadCount(8);
}

DiskLanes::~DiskLanes()
{
    m_threads.waitForDone();
}

void DiskLanes::enqueue(const QString &key, std::function<void()> work, Urgency urgency)
{
    const QMutexLocker lock(&m_mutex);
    const auto [lane, isNew] = m_work.try_emplace(key);
    lane->second.push_back(std::move(work));
    if (isNew)
        m_threads.start([this, key] { drain(key); }, static_cast<int>(urgency));
}

void DiskLanes::drain(const QString &key)
{
    QMutexLocker lock(&m_mutex);
    for (auto &lane = m_work[key]; !lane.empty(); lane.pop_front()) {
        auto work = std::move(lane.front());
        lock.unlock();
        std::exchange(work, nullptr)();
        QMetaObject::invokeMethod(this, [this, key] { deliverNext(key); }, Qt::QueuedConnection);
        lock.relock();
    }
    m_work.erase(key);
}

void DiskLanes::deliverNext(const QString &key)
{
    auto &lane = m_callbacks[key];
    const auto callback = std::move(lane.front());
    lane.pop_front();
    if (lane.empty())
        m_callbacks.erase(key);
    callback();
}

} // namespace mimamori
