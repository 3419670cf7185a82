#include "platform/processes.h"

#include "platform/clock.h"
#include "platform/filelock.h"
#include "platform/files.h"
#include "protocol/causes/services.h"
#include "protocol/text.h"

#include <QDir>

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <malloc.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace mimamori {
namespace {

QByteArray readProcFile(qint64 pid, QLatin1StringView name)
{
    const auto content = Files::read(u"/proc/%1/"_s.arg(pid) + name);
    return content ? content->value_or(QByteArray()) : QByteArray();
}

/// From the first argument, since the kernel's own name for a process ends after 15 characters.
QString programName(qint64 pid)
{
    return QFile::decodeName(readProcFile(pid, "cmdline"_L1).constData()).section(u'/', -1);
}

/// Those of /proc/PID/stat that follow the name.
QList<QByteArray> statusFields(qint64 pid)
{
    const QByteArray status = readProcFile(pid, "stat"_L1);
    return status.mid(status.lastIndexOf(')') + 2).split(' ');
}

qint64 holderPid(const QString &lockPath)
{
    const auto holder = FileLock::holder(lockPath);
    return holder ? holder->value_or(0) : 0;
}

Result<> signalLockHolder(const QString &lockPath, pid_t pid, int signalNumber)
{
    // A handle taken before the second look keeps meaning that process, whatever becomes of its pid.
    const auto handle = static_cast<int>(::syscall(SYS_pidfd_open, pid, 0));
    const auto closeHandle = qScopeGuard([handle] { ::close(handle); });
    if (pid <= 0 || holderPid(lockPath) != pid) {
        return Error::of(ErrorCode::Failed, causes::holderGone(lockPath));
    }
    if ((handle < 0 ? ::kill(pid, signalNumber)
                    : ::syscall(SYS_pidfd_send_signal, handle, signalNumber, nullptr, 0))
        == 0)
        return {};
    const QString reason = qt_error_string(errno);
    return Error::of(ErrorCode::Failed, causes::cannotStop(describeProcess(pid), reason));
}

} // namespace

QString describeProcess(qint64 pid)
{
    const QString name = escapeControls(programName(pid));
    return name.isEmpty() ? u"pid %1"_s.arg(pid) : u"%1 (pid %2)"_s.arg(name, QString::number(pid));
}

bool isProcessAlive(qint64 pid)
{
    const QByteArray state = statusFields(pid).value(0);
    return !state.isEmpty() && state != "Z";
}

bool isRunningProgram(qint64 pid, const QString &fileName)
{
    return programName(pid) == fileName;
}

Duration processAge(qint64 pid)
{
    constexpr int startTimeField = 19;
    const double ticks = statusFields(pid).value(startTimeField).toDouble();
    return systemNow().monotonic.time_since_epoch()
           - fromSeconds(ticks / static_cast<double>(::sysconf(_SC_CLK_TCK)));
}

Result<qint64> terminateLockHolder(const QString &lockPath)
{
    const qint64 pid = holderPid(lockPath);
    const auto sent = signalLockHolder(lockPath, static_cast<pid_t>(pid), SIGTERM);
    return sent ? Result(pid) : sent.error();
}

Result<> killLockHolder(const QString &lockPath, qint64 pid)
{
    return signalLockHolder(lockPath, static_cast<pid_t>(pid), SIGKILL);
}

void ignoreWriteSignals()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void releaseLargeBuffers()
{
#ifdef __GLIBC__
    // Left alone, glibc raises this threshold to the size of each large block that is freed.
    ::mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    // Each further arena reserves 64 MiB of addresses, which count against "ulimit -v".
    ::mallopt(M_ARENA_MAX, 2);
#endif
}

bool isJournalOnStandardError(const QProcessEnvironment &environment)
{
    struct stat status{};
    return ::fstat(STDERR_FILENO, &status) == 0
           && environment.value(u"JOURNAL_STREAM"_s) == u"%1:%2"_s.arg(status.st_dev).arg(status.st_ino);
}

void keepDescriptorsFromChildren()
{
    for (const QStringList names = QDir(u"/proc/self/fd"_s).entryList(QDir::AllEntries | QDir::System);
         const QString &name : names) {
        if (const int descriptor = name.toInt(); descriptor > STDERR_FILENO)
            ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
}

} // namespace mimamori
