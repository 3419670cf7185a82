#include "liveness/crashwindow.h"

namespace mimamori {
namespace {

constexpr std::size_t mostCrashesKept = 100'000;

} // namespace

void CrashWindow::add(const Process &process, std::optional<qint64> exitCode, Uptime at)
{
    m_crashes.push_back({at, process.key, process.firstMessage});
    Tally &tally = m_tallies[process.key];
    ++tally.count;
    if (exitCode)
        tally.lastExitCode = exitCode;
}

void CrashWindow::takeBack(const Process &process)
{
    const auto crash =
        std::ranges::find(m_crashes.rbegin(), m_crashes.rend(), process.firstMessage, &Crash::process);
    if (crash == m_crashes.rend())
        return;
    uncount(crash->key);
    m_crashes.erase(std::next(crash).base());
}

bool CrashWindow::forget(Uptime now)
{
    const std::size_t before = m_crashes.size();
    for (; nextDeadline() <= now || m_crashes.size() > mostCrashesKept; m_crashes.pop_front())
        uncount(m_crashes.front().key);
    return m_crashes.size() != before;
}

void CrashWindow::uncount(const TargetKey &key)
{
    if (--m_tallies[key].count == 0)
        m_tallies.remove(key);
}

bool isCrash(const Goodbye &goodbye, const Process &process)
{
    // Success; SIGHUP, SIGINT and SIGTERM as a shell reports them; and Ctrl+C on Windows, unsigned and
    // signed.
    constexpr std::array<qint64, 6> harmless{0, 129, 130, 143, 0xC000013A, static_cast<qint32>(0xC000013A)};
    return std::ranges::count(harmless, goodbye.exitCode.value_or(0)) == 0 && !goodbye.wasAskedToStop
           && !process.exitRequestedAt;
}

} // namespace mimamori
