#include "platform/descendants_linux.h"

#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <sys/wait.h>
#include <unistd.h>

namespace mimamori {
namespace {

// /proc/PID/task/TID/children would be quicker, but not every kernel has it.
std::multimap<pid_t, pid_t> childrenByParent()
{
    std::multimap<pid_t, pid_t> children;
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end;
         entry.increment(error)) {
        const pid_t pid = std::atoi(entry->path().filename().c_str());
        std::string stat;
        if (pid <= 0 || !std::getline(std::ifstream(entry->path() / "stat"), stat, '\0'))
            continue;
        // "pid (name) state parent ...", where the name may hold anything.
        std::istringstream fields(stat.substr(stat.rfind(')') + 1));
        char state = 0;
        if (pid_t parent = 0; fields >> state >> parent)
            children.emplace(parent, pid);
    }
    return children;
}

} // namespace

std::vector<pid_t> childrenOf(pid_t parent)
{
    auto everyChild = childrenByParent();
    std::vector<pid_t> children;
    while (const auto child = everyChild.extract(parent))
        children.push_back(child.mapped());
    return children;
}

std::vector<pid_t> descendantsOf(pid_t ancestor)
{
    auto children = childrenByParent();
    std::vector<pid_t> family{ancestor};
    for (std::size_t next = 0; next < family.size(); ++next) {
        while (const auto child = children.extract(family[next]))
            family.push_back(child.mapped());
    }
    family.erase(family.begin());
    return family;
}

// A process may fork between the listing and the signal, so every death is followed by another listing.
void killOwnDescendants()
{
    for (;;) {
        for (const pid_t pid : descendantsOf(::getpid()))
            ::kill(pid, SIGKILL);
        if (::waitpid(-1, nullptr, 0) < 0 && errno != EINTR)
            return;
        while (::waitpid(-1, nullptr, WNOHANG) > 0) { }
    }
}

} // namespace mimamori
