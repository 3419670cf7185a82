#pragma once

#include <QMutex>
#include <QObject>
#include <QThreadPool>

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>

namespace mimamori {

/// As DiskQueue, but with a lane for each key: work is in order within a lane, and no lane waits for another.
class DiskLanes : public QObject
{
public:
    enum class Urgency { Upkeep, Awaited };

    DiskLanes();
    ~DiskLanes() override;

    template <typename Work, typename Done>
    void post(const QString &key, Work work, Done done, Urgency urgency = Urgency::Awaited)
    {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
        m_callbacks[key].emplace_back([result, done = std::move(done)] { done(**result); });
        enqueue(key, [result, work = std::move(work)] { result->emplace(work()); }, urgency);
    }
    /// It has work whose callback is still to come.
    [[nodiscard]] bool isBusy(const QString &key) const { return m_callbacks.contains(key); }

private:
    using Jobs = std::map<QString, std::deque<std::function<void()>>>;

    void enqueue(const QString &key, std::function<void()> work, Urgency urgency);
    void drain(const QString &key);
    void deliverNext(const QString &key);

    Jobs m_callbacks;
    QMutex m_mutex;
    Jobs m_work; ///< Under the mutex. A lane is listed for as long as a thread is due to drain it.
    QThreadPool m_threads;
};

} // namespace mimamori
