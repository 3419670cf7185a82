#include "platform/descendants_linux.h"
#include "protocol/text.h"
#include "run/keeper_linux.h"
#include "run/processtree.h"

#include <QFile>
#include <QSocketNotifier>
#include <QTimer>

#include <cerrno>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

// The child stays in this process's group, so the terminal treats the two as one job: the child can read it,
// and Ctrl+C, Ctrl+Z and "fg" reach both.

namespace mimamori {
namespace {

constexpr int killedExitCode = 128 + SIGKILL;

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
    void passSignal();
    void readReport();
    void signalTree(int signalNumber) const;

    ProcessTree *q = nullptr;
    sigset_t originalMask{};
    std::optional<Keeper> keeper;
    pid_t child = 0;
    std::optional<int> childExitCode;
    bool wasAskedToEnd = false;
    bool isEnding = false;
    QTimer grace;
    QSocketNotifier signalNotifier{QSocketNotifier::Read};
    QSocketNotifier reportNotifier{QSocketNotifier::Read};
};

void ProcessTree::Private::passSignal()
{
    signalfd_siginfo received{};
    if (::read(static_cast<int>(signalNotifier.socket()), &received, sizeof received) < 0 || !keeper)
        return;
    const auto number = static_cast<int>(received.ssi_signo);
    wasAskedToEnd = wasAskedToEnd || asksToEnd(number);
    if (childExitCode && asksToEnd(number))
        return q->end();
    if (hasReachedChildToo(received))
        return;
    if (childExitCode)
        signalTree(number);
    else
        ::kill(child, number);
}

void ProcessTree::Private::readReport()
{
    if (const auto report = keeper->nextReport()) {
        childExitCode = report->value;
        if (childExitCode != 0 || wasAskedToEnd)
            q->end();
        return;
    }
    reportNotifier.setEnabled(false);
    grace.stop();
    int status = 0;
    ::waitpid(keeper->pid, &status, 0);
    keeper.reset();
    const bool wasKeeperKilled = WIFSIGNALED(status);
    if (wasKeeperKilled)
        killOwnDescendants();
    Q_EMIT q->finished(childExitCode.value_or(killedExitCode));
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
    connect(&d->signalNotifier, &QSocketNotifier::activated, this, [this] { d->passSignal(); });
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
                     tr("Cannot start \"%1\": %2. Check the command, PATH and the file's permissions.")
                         .arg(escapeControls(command.first()), qt_error_string(cause))};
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
    d->signalTree(SIGTERM);
    d->signalTree(SIGCONT);
    d->grace.start();
}

} // namespace mimamori
