#include "platform/terminationwatcher.h"

#include <QSocketNotifier>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <map>
#include <unistd.h>

namespace mimamori {
namespace {

std::atomic<int> wakeDescriptor = -1;

void forwardToEventLoop(int signalNumber)
{
    const int savedErrno = errno;
    const auto byte = static_cast<unsigned char>(signalNumber);
    [[maybe_unused]] const auto written = ::write(wakeDescriptor, &byte, 1);
    errno = savedErrno;
}

} // namespace

struct TerminationWatcher::Private
{
    std::array<int, 2> pipe{-1, -1};
    QSocketNotifier notifier{QSocketNotifier::Read};
    std::map<int, struct sigaction> previous;

    void watch(int signalNumber)
    {
        struct sigaction action{};
        action.sa_handler = forwardToEventLoop;
        action.sa_flags = SA_RESTART;
        ::sigaction(signalNumber, &action, &previous[signalNumber]);
    }
};

TerminationWatcher::TerminationWatcher(Logoff logoff, QObject *parent)
    : QObject(parent)
    , d(std::make_unique<Private>())
{
    if (::pipe2(d->pipe.data(), O_CLOEXEC | O_NONBLOCK) != 0) {
        qErrnoWarning("Cannot watch for termination signals");
        return;
    }
    wakeDescriptor = d->pipe[1];
    d->notifier.setSocket(d->pipe[0]);
    d->notifier.setEnabled(true);
    connect(&d->notifier, &QSocketNotifier::activated, this, [this, logoff] {
        unsigned char byte = 0;
        if (::read(d->pipe[0], &byte, 1) != 1)
            return;
        if (byte == SIGHUP && logoff == Logoff::Reload)
            Q_EMIT reloadRequested();
        else
            Q_EMIT terminationRequested(byte);
    });

    d->watch(SIGTERM);
    d->watch(SIGINT);
    struct sigaction hangUp{};
    ::sigaction(SIGHUP, nullptr, &hangUp);
    const bool isUnderNohup = hangUp.sa_handler == SIG_IGN;
    if (logoff == Logoff::Reload || (logoff == Logoff::Watch && !isUnderNohup))
        d->watch(SIGHUP);
}

TerminationWatcher::~TerminationWatcher()
{
    for (const auto &[signalNumber, action] : d->previous)
        ::sigaction(signalNumber, &action, nullptr);
    wakeDescriptor = -1;
    d->notifier.setEnabled(false);
    for (const int descriptor : d->pipe)
        ::close(descriptor);
}

} // namespace mimamori
