#pragma once

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <functional>
#include <memory>
#include <optional>

namespace mimamori {

/// Runs disk work in order on one other thread, so that a slow disk holds up no heartbeat.
/// Its destructor waits for the work that was posted, and drops the callbacks.
class DiskQueue : public QObject
{
public:
    DiskQueue();
    ~DiskQueue() override;

    /// done(work()) follows on the thread of this object.
    template <typename Work, typename Done>
    void post(Work work, Done done)
    {
        // The callback stays here, because what it captures must be destroyed on this thread too.
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
        m_callbacks.emplace_back([result, done = std::move(done)] { done(**result); });
        m_thread.start([this, result, work = std::move(work)] {
            result->emplace(work());
            QMetaObject::invokeMethod(this, &DiskQueue::deliverNext, Qt::QueuedConnection);
        });
    }

private:
    void deliverNext();

    std::deque<std::function<void()>> m_callbacks;
    QThreadPool m_thread;
};

} // namespace mimamori
