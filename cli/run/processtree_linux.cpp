#include "platform/descendants_linux.h"
#include "run/keeper_linux.h"
#include "run/processtree.h"
#include "run/startfault.h"
#include "run/wrapperscript_linux.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QSocketNotifier>
#include <QTimer>

#include <cerrno>
#include <set>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

// The child stays in this process's group, so the terminal treats the two as one job: the child can read it,
// and Ctrl+C, Ctrl+Z and "fg" reach both.

namespace mimamori {
namespace {

constexpr int killedExitCode = 128 + SIGKILL;
constexpr std::chrono::milliseconds shortestTimeToObey = 1s;

sigset_t passedSignals()
{
    sigset_t set;
    ::sigemptyset(&set);
    for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGWINCH})
        ::sigaddset(&set, number);
    return set;
}

bool asksToEnd(int signalNumber)
{
    return signalNumber == SIGTERM || signalNumber == SIGINT || signalNumber == SIGQUIT;
}

// SIGHUP may as well ask for a reload.
bool mayAskToEnd(int signalNumber)
{
    return asksToEnd(signalNumber) || signalNumber == SIGHUP;
}

// A terminal signals the whole job, except that it tells only the session's leader of a hang-up.
bool hasReachedChildToo(const signalfd_siginfo &received)
{
    const bool isLeadersHangUp = received.ssi_signo == SIGHUP && ::getsid(0) == ::getpid();
    return received.ssi_code == SI_KERNEL && !isLeadersHangUp;
}

// An argument that is not UTF-8, such as an old file's name, does not survive as a QString.
QByteArrayList originalBytes(const QStringList &command)
{
    QFile commandLine(u"/proc/self/cmdline"_s);
    QByteArrayList originals;
    if (commandLine.open(QIODevice::ReadOnly))
        originals = commandLine.readAll().chopped(1).split('\0');
    QByteArrayList bytes;
    for (const QString &argument : command) {
        const QByteArray original = originals.value(originals.size() - command.size() + bytes.size());
        bytes.append(QFile::decodeName(original) == argument ? original : QFile::encodeName(argument));
    }
    return bytes;
}

void watch(QSocketNotifier &notifier, int descriptor)
{
    notifier.setSocket(descriptor);
    notifier.setEnabled(true);
}

void closeWatched(QSocketNotifier &notifier)
{
    notifier.setEnabled(false);
    if (notifier.isValid())
        ::close(static_cast<int>(notifier.socket()));
}

} // namespace

struct ProcessTree::Private
{
    void readSignals();
    void passSignal(const signalfd_siginfo &received);
    void signalChild(int signalNumber);
    void readReport();
    void noteChildsEnd(int exitCode);
    void signalTree(int signalNumber) const;

    ProcessTree *q = nullptr;
    sigset_t originalMask{};
    std::optional<Keeper> keeper;
    pid_t child = 0;
    std::optional<int> childExitCode;
    bool wasAskedToEnd = false;
    bool isEnding = false;
    /// Until when an end is put down to a signal. A program may take Ctrl+C or SIGHUP for something else and
    /// live on, and its crash an hour later is a crash.
    QDeadlineTimer timeToObey;
    bool hasObeyed = false;
    std::set<pid_t> sentSigterm; ///< Many programs take a second one as an order not to clean up.
    QTimer grace;
    QSocketNotifier signalNotifier{QSocketNotifier::Read};
    QSocketNotifier reportNotifier{QSocketNotifier::Read};
};

void ProcessTree::Private::readSignals()
{
    signalfd_siginfo received{};
    while (::read(static_cast<int>(signalNotifier.socket()), &received, sizeof received) > 0) {
        if (keeper)
            passSignal(received);
    }
}

void ProcessTree::Private::passSignal(const signalfd_siginfo &received)
{
    const auto number = static_cast<int>(received.ssi_signo);
    wasAskedToEnd = wasAskedToEnd || asksToEnd(number);
    if (number == SIGTERM)
        timeToObey = QDeadlineTimer(QDeadlineTimer::Forever);
    else if (mayAskToEnd(number) && !timeToObey.isForever())
        timeToObey.setRemainingTime(std::max(grace.intervalAsDuration(), shortestTimeToObey));

    if (childExitCode && asksToEnd(number))
        return q->end();
    if (hasReachedChildToo(received))
        return;
    if (childExitCode)
        signalTree(number);
    else
        signalChild(number);
}

void ProcessTree::Private::signalChild(int signalNumber)
{
    if (!mayAskToEnd(signalNumber) || !isShellThatOutlives(child, signalNumber)) {
        ::kill(child, signalNumber);
        return;
    }
    const std::vector<pid_t> foreground = foregroundOf(child);
    for (const pid_t pid : foreground)
        ::kill(pid, signalNumber);
    if (signalNumber != SIGTERM)
        return;
    sentSigterm.insert(foreground.begin(), foreground.end());
    if (!grace.isActive())
        grace.start();
}

void ProcessTree::Private::readReport()
{
    if (const auto report = keeper->nextReport())
        return noteChildsEnd(report->value);
    reportNotifier.setEnabled(false);
    grace.stop();
    int status = 0;
    ::waitpid(keeper->pid, &status, 0);
    keeper.reset();
    const bool wasKeeperKilled = WIFSIGNALED(status);
    if (wasKeeperKilled)
        killOwnDescendants();
    // A failure was judged when it happened: a signal that came after it does not excuse it.
    if (childExitCode.value_or(ExitDone) == ExitDone)
        hasObeyed |= !timeToObey.hasExpired();
    Q_EMIT q->finished(childExitCode.value_or(killedExitCode));
}

void ProcessTree::Private::noteChildsEnd(int exitCode)
{
    childExitCode = exitCode;
    readSignals(); // One for the whole job may have ended the child before it was read here.
    hasObeyed = !timeToObey.hasExpired();
    if (exitCode != ExitDone || wasAskedToEnd)
        q->end();
}

void ProcessTree::Private::signalTree(int signalNumber) const
{
    for (const pid_t pid : descendantsOf(keeper->pid))
        ::kill(pid, signalNumber);
}

ProcessTree::ProcessTree(Duration grace)
    : d(std::make_unique<Private>())
{
    const sigset_t passed = passedSignals();
    ::pthread_sigmask(SIG_BLOCK, &passed, &d->originalMask);
    d->q = this;
    d->grace.setSingleShot(true);
    d->grace.setInterval(std::min<Duration>(grace, 24h)); // Beyond 24 days, a timer overflows.
    connect(&d->grace, &QTimer::timeout, this, [this] { d->keeper->killTree(); });
    connect(&d->signalNotifier, &QSocketNotifier::activated, this, [this] { d->readSignals(); });
    connect(&d->reportNotifier, &QSocketNotifier::activated, this, [this] { d->readReport(); });
}

// The signals stay blocked, so that a late one cannot cut the goodbye short or change the exit code.
ProcessTree::~ProcessTree()
{
    if (d->keeper) {
        d->keeper->killTree();
        ::waitpid(d->keeper->pid, nullptr, 0);
    }
    closeWatched(d->signalNotifier);
    closeWatched(d->reportNotifier);
}

Result<> ProcessTree::start(const QStringList &command)
{
    const auto failure = [&](int cause) {
        return Error{cause == ENOENT || cause == EACCES ? ErrorCode::Usage : ErrorCode::Failed,
                     StartFault::describe(command.first(), qt_error_string(cause))};
    };
    const sigset_t passed = passedSignals();
    const int signalSource = ::signalfd(-1, &passed, SFD_CLOEXEC | SFD_NONBLOCK);
    if (signalSource < 0)
        return failure(errno);
    watch(d->signalNotifier, signalSource);

    ::prctl(PR_SET_CHILD_SUBREAPER, 1); // In case it is the keeper that is killed.
    d->keeper = Keeper::start(originalBytes(command), d->originalMask);
    if (!d->keeper)
        return failure(errno);
    watch(d->reportNotifier, d->keeper->reports);
    const auto report = d->keeper->nextReport();
    if (!report || report->kind != Keeper::Report::Kind::ChildStarted)
        return failure(report ? report->value : ECHILD);
    d->child = report->value;
    return {};
}

void ProcessTree::end()
{
    if (!d->keeper || std::exchange(d->isEnding, true))
        return;
    for (const pid_t pid : descendantsOf(d->keeper->pid)) {
        if (!d->sentSigterm.contains(pid))
            ::kill(pid, SIGTERM);
    }
    d->signalTree(SIGCONT);
    d->grace.start();
}

bool ProcessTree::wasAskedToStop() const
{
    return d->hasObeyed;
}

} // namespace mimamori
