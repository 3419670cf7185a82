#include "platform/eventloop.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <atomic>
#include <map>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>
#include <unordered_map>

namespace mimamori {
namespace {

using SteadyClock = std::chrono::steady_clock;
using std::chrono::milliseconds;

/// By QSocketNotifier::Type.
constexpr std::array<uint32_t, 3> epollBits{EPOLLIN, EPOLLOUT, EPOLLPRI};

class EpollDispatcher : public QAbstractEventDispatcher
{
public:
    EpollDispatcher()
        : m_epoll(::epoll_create1(EPOLL_CLOEXEC))
        , m_wake(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
    {
        if (!control(EPOLL_CTL_ADD, m_wake, EPOLLIN))
            qFatal("Cannot create the event loop: %s", qPrintable(qt_error_string(errno)));
    }

    ~EpollDispatcher() override
    {
        ::close(m_wake);
        ::close(m_epoll);
    }

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override
    {
        m_isInterrupted = false;
        Q_EMIT awake();
        // What is posted after this wakes the wait below.
        QCoreApplication::sendPostedEvents();
        const bool mayWait = flags.testFlag(QEventLoop::WaitForMoreEvents) && !m_isInterrupted;
        if (mayWait)
            Q_EMIT aboutToBlock();
        const bool hadSockets =
            !flags.testFlag(QEventLoop::ExcludeSocketNotifiers) && serveSockets(mayWait ? timeToWait() : 0);
        return serveTimers() || hadSockets;
    }

    void wakeUp() override
    {
        if (!m_isWoken.exchange(true))
            ::eventfd_write(m_wake, 1);
    }

    void interrupt() override
    {
        m_isInterrupted = true;
        wakeUp();
    }

    void registerSocketNotifier(QSocketNotifier *notifier) override { setNotifier(*notifier, notifier); }
    void unregisterSocketNotifier(QSocketNotifier *notifier) override { setNotifier(*notifier, nullptr); }

    void registerTimer(int id, qint64 interval, Qt::TimerType type, QObject *object) override
    {
        m_timers[id] = {object, milliseconds(interval), type, SteadyClock::now() + milliseconds(interval)};
    }

    bool unregisterTimer(int id) override { return m_timers.erase(id) > 0; }

    bool unregisterTimers(QObject *object) override
    {
        return std::erase_if(m_timers, [object](const auto &entry) { return entry.second.object == object; })
               > 0;
    }

    QList<TimerInfo> registeredTimers(QObject *object) const override
    {
        QList<TimerInfo> found;
        for (const auto &[id, timer] : m_timers) {
            if (timer.object == object)
                found.emplace_back(id, static_cast<int>(timer.interval.count()), timer.type);
        }
        return found;
    }

    int remainingTime(int id) override
    {
        const auto found = m_timers.find(id);
        return found == m_timers.end() ? -1 : millisecondsUntil(found->second.due);
    }

private:
    struct Socket
    {
        std::array<QSocketNotifier *, 3> notifiers{};
        uint32_t watchedBits = 0; ///< As the kernel has them.

        [[nodiscard]] uint32_t wantedBits() const
        {
            uint32_t bits = 0;
            for (std::size_t type = 0; type < notifiers.size(); ++type)
                bits |= notifiers[type] ? epollBits[type] : 0;
            return bits;
        }
    };

    struct Timer
    {
        QObject *object;
        milliseconds interval;
        Qt::TimerType type;
        SteadyClock::time_point due;
    };

    static int millisecondsUntil(SteadyClock::time_point time)
    {
        const qint64 left = std::chrono::ceil<milliseconds>(time - SteadyClock::now()).count();
        return static_cast<int>(std::clamp<qint64>(left, 0, std::numeric_limits<int>::max()));
    }

    bool control(int operation, int descriptor, uint32_t bits) const
    {
        epoll_event event{.events = bits, .data = {.fd = descriptor}};
        return ::epoll_ctl(m_epoll, operation, descriptor, &event) == 0;
    }

    // A socket turns its write notifier on and off for every response, so the kernel is told only before a
    // wait. A socket that has no notifier left is removed at once, as it may be closed and its number reused.
    void setNotifier(const QSocketNotifier &place, QSocketNotifier *notifier)
    {
        const auto descriptor = static_cast<int>(place.socket());
        Socket &socket = m_sockets[descriptor];
        socket.notifiers.at(place.type()) = notifier;
        if (socket.wantedBits() != 0) {
            m_changed.push_back(descriptor);
            return;
        }
        if (socket.watchedBits != 0)
            control(EPOLL_CTL_DEL, descriptor, 0);
        m_sockets.erase(descriptor);
    }

    void applyChanges()
    {
        for (const int descriptor : m_changed) {
            const auto found = m_sockets.find(descriptor);
            if (found == m_sockets.end() || found->second.watchedBits == found->second.wantedBits())
                continue;
            Socket &socket = found->second;
            if (control(socket.watchedBits == 0 ? EPOLL_CTL_ADD : EPOLL_CTL_MOD, descriptor,
                        socket.wantedBits()))
                socket.watchedBits = socket.wantedBits();
            else
                qErrnoWarning("Cannot watch descriptor %d", descriptor);
        }
        m_changed.clear();
    }

    bool serveSockets(int timeout)
    {
        applyChanges();
        std::array<epoll_event, 256> events;
        const int count = ::epoll_wait(m_epoll, events.data(), events.size(), timeout);
        for (int index = 0; index < count; ++index) {
            if (eventfd_t ignored = 0; events[index].data.fd == m_wake) {
                ::eventfd_read(m_wake, &ignored);
                m_isWoken = false;
            } else {
                activate(events[index].data.fd, events[index].events);
            }
        }
        return count > 0;
    }

    void activate(int descriptor, uint32_t bits)
    {
        for (std::size_t type = 0; type < epollBits.size(); ++type) {
            if ((bits & (epollBits[type] | EPOLLERR | EPOLLHUP)) == 0)
                continue;
            // Looked up each time: a handler may have closed this socket, and a new one may have its number.
            const auto found = m_sockets.find(descriptor);
            if (found == m_sockets.end() || found->second.watchedBits == 0 || !found->second.notifiers[type])
                continue;
            QEvent event(QEvent::SockAct);
            QCoreApplication::sendEvent(found->second.notifiers[type], &event);
        }
    }

    // A server has a handful of timers, and none for each client.
    [[nodiscard]] int timeToWait() const
    {
        const auto next =
            std::ranges::min_element(m_timers, {}, [](const auto &entry) { return entry.second.due; });
        return next == m_timers.end() ? -1 : millisecondsUntil(next->second.due);
    }

    bool serveTimers()
    {
        const auto now = SteadyClock::now();
        bool hasFired = false;
        for (auto next = m_timers.begin(); next != m_timers.end();) {
            auto &[key, timer] = *next;
            const int id = key;
            if (timer.due <= now) {
                timer.due = now + timer.interval;
                QTimerEvent event(id);
                QCoreApplication::sendEvent(timer.object, &event);
                hasFired = true;
            }
            next = m_timers.upper_bound(id);
        }
        return hasFired;
    }

    int m_epoll;
    int m_wake;
    std::atomic<bool> m_isWoken = false;
    std::atomic<bool> m_isInterrupted = false;
    std::unordered_map<int, Socket> m_sockets;
    std::vector<int> m_changed;
    std::map<int, Timer> m_timers;
};

} // namespace

void useScalableEventLoop()
{
    QCoreApplication::setEventDispatcher(new EpollDispatcher);
}

} // namespace mimamori
