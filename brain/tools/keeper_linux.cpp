#include "tools/keeper.h"

#include "platform/descendants_linux.h"

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

// The keeper is a second run of the Brain's program, since a fork of a process with threads may do next to
// nothing. It adopts the tool's orphans, and so can find and kill them.

namespace mimamori {
namespace {

constexpr const char *keeperFlag = "--keep-tool";
/// Not SIGTERM: between fork and exec, the Brain's own handler would take that for a request to stop.
constexpr int endSignal = SIGUSR1;
constexpr int notStartedCode = 127;
constexpr int brainDiedSignal = SIGUSR2;

struct KeeperTerms
{
    pid_t brain;
    AtBrainDeath atBrainDeath;
    unsigned seconds;
};

/// Second readers of the pipes to the Brain, so that a tool which outlives the Brain can go on writing.
class SpareReaders
{
public:
    void discardOutput() const
    {
        std::array<char, 64 * 1024> bytes{};
        for (const int pipe : m_pipes)
            std::ignore = ::read(pipe, bytes.data(), bytes.size());
    }

private:
    static constexpr int flags = O_RDONLY | O_NONBLOCK | O_CLOEXEC;
    std::array<int, 2> m_pipes{::open("/proc/self/fd/1", flags), ::open("/proc/self/fd/2", flags)};
};

int waitForTool(pid_t tool, const KeeperTerms &terms, const SpareReaders &readers,
                const sigset_t &everySignal)
{
    constexpr timespec moment{0, 10'000'000};
    for (;;) {
        const bool isOrphaned = ::getppid() != terms.brain;
        if (isOrphaned && terms.atBrainDeath == AtBrainDeath::End)
            return EXIT_FAILURE;
        if (isOrphaned)
            readers.discardOutput();
        const int received = ::sigtimedwait(&everySignal, nullptr, isOrphaned ? &moment : nullptr);
        if (received == endSignal || received == SIGALRM)
            return EXIT_FAILURE;
        int status = 0;
        for (pid_t ended = ::waitpid(-1, &status, WNOHANG); ended > 0;
             ended = ::waitpid(-1, &status, WNOHANG)) {
            if (ended == tool)
                return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
        }
    }
}

int keep(const KeeperTerms &terms, char **command)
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
    ::prctl(PR_SET_PDEATHSIG, brainDiedSignal);
    if (::getppid() != terms.brain)
        return EXIT_FAILURE;
    ::alarm(terms.seconds);
    const SpareReaders readers;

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
    const int exitCode = waitForTool(tool, terms, readers, everySignal);
    ::kill(-tool, SIGKILL);
    killOwnDescendants();
    return exitCode;
}

} // namespace

void startKept(QProcess &process, const QStringList &command, AtBrainDeath atBrainDeath,
               std::optional<Duration> timeout)
{
    // A little later than the Brain's own timer, which can say why.
    const auto seconds = timeout ? std::chrono::ceil<std::chrono::seconds>(*timeout).count() + 1 : 0;
    const QStringList terms{QString::fromLatin1(keeperFlag), QString::number(::getpid()),
                            QString::number(static_cast<int>(atBrainDeath)), QString::number(seconds)};
    // By this name it is still there after an upgrade has replaced the file.
    process.start(u"/proc/self/exe"_s, terms + command);
}

void endKept(QProcess &process)
{
    if (const auto keeper = static_cast<pid_t>(process.processId()); keeper > 0)
        ::kill(keeper, endSignal);
}

std::optional<int> keepToolIfAsked(int argc, char **argv)
{
    if (argc < 6 || qstrcmp(argv[1], keeperFlag) != 0)
        return std::nullopt;
    const auto number = [argv](int index) { return QByteArrayView(argv[index]).toInt(); };
    return keep({number(2), static_cast<AtBrainDeath>(number(3)), static_cast<unsigned>(number(4))},
                argv + 5);
}

} // namespace mimamori
