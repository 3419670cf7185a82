#include "run/keeper_linux.h"

#include "platform/descendants_linux.h"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace mimamori {
namespace {

using Kind = Keeper::Report::Kind;

constexpr int killTreeSignal = SIGTERM;

template <typename Message>
void writeMessage(int pipe, const Message &message)
{
    [[maybe_unused]] const auto written = ::write(pipe, &message, sizeof message);
}

template <typename Message>
std::optional<Message> readMessage(int pipe)
{
    Message message{};
    const bool isWhole = TEMP_FAILURE_RETRY(::read(pipe, &message, sizeof message)) == sizeof message;
    return isWhole ? std::optional(message) : std::nullopt;
}

int exitCodeOf(int status)
{
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

Keeper::Report startChild(char *const *arguments, const sigset_t &mask)
{
    std::array<int, 2> failure{};
    const pid_t keeper = ::getpid();
    const pid_t child = ::pipe2(failure.data(), O_CLOEXEC) == 0 ? ::fork() : -1;
    if (child < 0)
        return {Kind::ChildNotStarted, errno};
    if (child == 0) {
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        ::signal(SIGPIPE, SIG_DFL); // Qt ignores it, and that would be inherited.
        ::sigprocmask(SIG_SETMASK, &mask, nullptr);
        if (::getppid() == keeper)
            ::execvp(arguments[0], arguments);
        writeMessage(failure[1], errno);
        ::_exit(EXIT_FAILURE);
    }
    ::close(failure[1]);
    if (const auto cause = readMessage<int>(failure[0]))
        return {Kind::ChildNotStarted, *cause};
    return {Kind::ChildStarted, child};
}

/// False once no child is left.
bool reapChildren(pid_t child, int reports)
{
    int status = 0;
    pid_t ended = 0;
    while ((ended = ::waitpid(-1, &status, WNOHANG)) > 0) {
        if (ended == child)
            writeMessage(reports, Keeper::Report{Kind::ChildEnded, exitCodeOf(status)});
    }
    return ended == 0;
}

[[noreturn]] void keep(pid_t parent, int reports, char *const *arguments, const sigset_t &childMask)
{
    sigset_t everySignal;
    ::sigfillset(&everySignal);
    ::sigprocmask(SIG_SETMASK, &everySignal, nullptr);
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    ::prctl(PR_SET_PDEATHSIG, killTreeSignal);
    const Keeper::Report start = startChild(arguments, childMask);

    // Under another name and in another session, it survives whoever kills its parent by name or by group.
    ::prctl(PR_SET_NAME, "run-keeper");
    ::setsid();
    // It must hold neither the instance lock nor anybody's pipes.
    reports = ::dup2(reports, 0);
    ::closefrom(reports + 1);
    writeMessage(reports, start);

    const pid_t child = start.kind == Kind::ChildStarted ? start.value : 0;
    while (reapChildren(child, reports) && ::getppid() == parent) {
        siginfo_t received{};
        if (::sigwaitinfo(&everySignal, &received) == killTreeSignal && received.si_pid == parent)
            break;
    }
    killOwnDescendants();
    ::_exit(EXIT_SUCCESS);
}

} // namespace

std::optional<Keeper> Keeper::start(QByteArrayList command, const sigset_t &childMask)
{
    std::vector<char *> arguments;
    for (QByteArray &argument : command)
        arguments.push_back(argument.data());
    arguments.push_back(nullptr);

    std::array<int, 2> pipe{};
    if (::pipe2(pipe.data(), O_CLOEXEC) != 0)
        return std::nullopt;
    ::signal(SIGCHLD, SIG_DFL); // If it were ignored, exit codes would be lost.
    const pid_t parent = ::getpid();
    const pid_t pid = ::fork();
    if (pid == 0)
        keep(parent, pipe[1], arguments.data(), childMask);
    ::close(pipe[1]);
    if (pid > 0)
        return Keeper{pid, pipe[0]};
    ::close(pipe[0]);
    return std::nullopt;
}

std::optional<Keeper::Report> Keeper::nextReport() const
{
    return readMessage<Report>(reports);
}

void Keeper::killTree() const
{
    ::kill(pid, killTreeSignal);
}

} // namespace mimamori
