#include "platform/job_windows.h"
#include "platform/terminationwatcher.h"
#include "run/processtree.h"
#include "run/startfault.h"

#include <QTimer>

// Windows has two polite ends: closing a program's windows, and Ctrl+Break. The second can be sent only to a
// group of its own, which the console's Ctrl+C then does not reach, so Ctrl+C is passed on as a polite end.

namespace mimamori {
namespace {

/// As on Linux, where it is 128 plus SIGKILL.
constexpr int killedExitCode = 137;

/// A closed console or a logoff may end the child before this process is told.
bool wasEndedWithSession(int exitCode)
{
    return static_cast<DWORD>(exitCode) == STATUS_CONTROL_C_EXIT || ::GetSystemMetrics(SM_SHUTTINGDOWN) != 0;
}

} // namespace

struct ProcessTree::Private
{
    TerminationWatcher termination;
    QProcess child;
    win::Job job;
    bool wasAskedToStop = false;
    bool isEnding = false;
    QTimer grace;
    /// A job's notice that it is empty is not sure to arrive.
    QTimer look;
};

ProcessTree::ProcessTree(Duration grace)
    : d(std::make_unique<Private>())
{
    d->grace.setSingleShot(true);
    d->grace.setInterval(std::min<Duration>(grace, 24h)); // Beyond 24 days, a timer overflows.
    d->look.setInterval(50ms);
    connect(&d->grace, &QTimer::timeout, this, [this] { d->job.kill(killedExitCode); });
    connect(&d->termination, &TerminationWatcher::terminationRequested, this, [this] {
        d->wasAskedToStop |= !d->isEnding; // A crash that came first stays one.
        end();
    });
    connect(&d->child, &QProcess::finished, this, [this](int exitCode) {
        d->wasAskedToStop |= wasEndedWithSession(exitCode);
        d->look.start();
        if (exitCode != 0)
            end();
    });
    connect(&d->look, &QTimer::timeout, this, [this] {
        if (!d->job.isEmpty())
            return;
        d->look.stop();
        d->grace.stop();
        Q_EMIT finished(d->child.exitCode());
    });
}

ProcessTree::~ProcessTree()
{
    d->child.disconnect(this);
    d->job.kill(killedExitCode);
    d->child.waitForFinished();
}

Result<> ProcessTree::start(const QStringList &command)
{
    const auto failure = [&](ErrorCode code, const QString &reason) {
        return Error{code, StartFault::describe(command.first(), reason)};
    };
    const QString program = win::findProgram(command.first());
    if (program.isEmpty())
        return failure(ErrorCode::Usage, win::errorText(ERROR_FILE_NOT_FOUND));
    d->child.setProgram(program);
    d->child.setArguments(command.sliced(1));
    d->child.setProcessChannelMode(QProcess::ForwardedChannels);
    d->child.setInputChannelMode(QProcess::ForwardedInputChannel);
    if (const auto reason = d->job.start(d->child))
        return failure(ErrorCode::Failed, *reason);
    return {};
}

void ProcessTree::end()
{
    if (std::exchange(d->isEnding, true))
        return;
    // Ctrl+Break ends most programs on the spot, so one with a window first gets time to close it.
    const Duration delay = d->job.closeWindows() ? d->grace.intervalAsDuration() / 2 : 0ms;
    QTimer::singleShot(delay, this, [this] { d->job.sendBreak(); });
    d->grace.start();
}

bool ProcessTree::wasAskedToStop() const
{
    return d->wasAskedToStop;
}

} // namespace mimamori
