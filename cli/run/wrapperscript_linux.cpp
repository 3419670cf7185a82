#include "run/wrapperscript_linux.h"

#include "platform/descendants_linux.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <fstream>

namespace mimamori {
namespace {

std::filesystem::path procFile(pid_t pid, const char *name)
{
    return std::filesystem::path("/proc") / std::to_string(pid) / name;
}

// By its program, since a process that was started through "#!" is named after the script.
bool isShellProcess(pid_t pid)
{
    constexpr std::array shells{"ash", "bash",  "busybox", "dash", "fish",
                                "ksh", "ksh93", "mksh",    "sh",   "zsh"};
    std::error_code error;
    const std::string program = std::filesystem::read_symlink(procFile(pid, "exe"), error).filename();
    return std::ranges::count(shells, program.substr(0, program.find(" (deleted)"))) > 0;
}

bool isInSignalMask(pid_t pid, std::string_view field, int signalNumber)
{
    std::ifstream status(procFile(pid, "status"));
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(field))
            return (std::strtoull(line.c_str() + field.size(), nullptr, 16) >> (signalNumber - 1) & 1) != 0;
    }
    return false;
}

bool ignoresSignal(pid_t pid, int signalNumber)
{
    return isInSignalMask(pid, "SigIgn:", signalNumber);
}

// The only mark that "&" leaves is that SIGINT and SIGQUIT are ignored. Many programs take SIGINT back, and
// bash ignores SIGQUIT anyway. In doubt a command counts as in the foreground: better asked twice than never.
bool isInBackground(pid_t command, pid_t shell)
{
    return !ignoresSignal(shell, SIGINT) && ignoresSignal(command, SIGQUIT)
           && (ignoresSignal(command, SIGINT) || !isShellProcess(command));
}

} // namespace

bool isShellThatOutlives(pid_t pid, int signalNumber)
{
    return isShellProcess(pid)
           && (isInSignalMask(pid, "SigCgt:", signalNumber) || ignoresSignal(pid, signalNumber));
}

std::vector<pid_t> foregroundOf(pid_t shell)
{
    std::vector<pid_t> foreground{shell};
    for (std::size_t next = 0; next < foreground.size(); ++next) {
        const pid_t parent = foreground[next];
        if (!isShellProcess(parent))
            continue;
        for (const pid_t command : childrenOf(parent)) {
            if (!isInBackground(command, parent))
                foreground.push_back(command);
        }
    }
    return foreground;
}

} // namespace mimamori
