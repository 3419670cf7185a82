#include "tools/keeper.h"

#include "platform/descendants_linux.h"

#include <csignal>
#include <cstdio>
#include <cstring>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

// The keeper is a second run of the Brain's program, since a fork of a process with threads may do next to
// nothing. It adopts the tool's orphans, and so can find and kill them.

namespace mimamori {
namespace {

constexpr std::string_view keeperFlag = "--keep-tool";
/// Not SIGTERM: between fork and exec, the Brain's own handler would take that for a request to stop.
constexpr int endSignal = SIGUSR1;
constexpr int notStartedCode = 127;

int waitForTool(pid_t tool, const sigset_t &signalsToTake)
{
    while (::sigwaitinfo(&signalsToTake, nullptr) != endSignal) {
        int status = 0;
        for (pid_t ended = ::waitpid(-1, &status, WNOHANG); ended > 0;
             ended = ::waitpid(-1, &status, WNOHANG)) {
            if (ended == tool)
                return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
        }
    }
    return EXIT_FAILURE;
}

/// brain: the pid whose death ends the tool, or zero.
int keep(pid_t brain, char **command)
{
    sigset_t everySignal;
    sigset_t noSignal;
    ::sigfillset(&everySignal);
    ::sigemptyset(&noSignal);
    ::sigprocmask(SIG_SETMASK, &everySignal, nullptr);
    ::setsid(); // Ctrl+C at the Brain's terminal is not for the tool.
    ::closefrom(STDERR_FILENO + 1);
    ::prctl(PR_SET_NAME, "tool-keeper");
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (brain != 0 && (::prctl(PR_SET_PDEATHSIG, endSignal) != 0 || ::getppid() != brain))
        return EXIT_FAILURE;

    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setsigmask(&attributes, &noSignal);
    ::posix_spawnattr_setsigdefault(&attributes, &everySignal);
    // In a group of its own, so that a script's "kill 0" spares the keeper.
    ::posix_spawnattr_setflags(&attributes,
                               POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);
    pid_t tool = 0;
    const int failure = ::posix_spawnp(&tool, command[0], nullptr, &attributes, command, environ);
    ::posix_spawnattr_destroy(&attributes);
    if (failure != 0) {
        std::fprintf(stderr, "%s cannot be started: %s\n", command[0], std::strerror(failure));
        return notStartedCode;
    }
    const int exitCode = waitForTool(tool, everySignal);
    ::kill(-tool, SIGKILL);
    killOwnDescendants();
    return exitCode;
}

} // namespace

void startKept(QProcess &process, const QStringList &command, AtBrainDeath atBrainDeath)
{
    const QString brain = QString::number(atBrainDeath == AtBrainDeath::End ? ::getpid() : 0);
    // By this name it is still there after an upgrade has replaced the file.
    process.start(QStringLiteral("/proc/self/exe"),
                  QStringList{QLatin1StringView(keeperFlag.data()), brain} + command);
}

void endKept(QProcess &process)
{
    if (const auto keeper = static_cast<pid_t>(process.processId()); keeper > 0)
        ::kill(keeper, endSignal);
}

std::optional<int> keepToolIfAsked(int argc, char **argv)
{
    if (argc < 4 || argv[1] != keeperFlag)
        return std::nullopt;
    return keep(QByteArrayView(argv[2]).toInt(), argv + 3);
}

} // namespace mimamori
