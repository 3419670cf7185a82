#pragma once

#include "platform/api_windows.h"

#include <QProcess>

namespace mimamori::win {

/// As the command prompt finds it, so that "npm" is npm.cmd, but a bare name is looked for on PATH only.
/// Empty if there is none.
[[nodiscard]] QString findProgram(const QString &name);

/// A job object: a child and everything that it starts, none of which can leave.
class Job
{
public:
    /// What Windows does with them when this object goes, however this process ends.
    enum class AtExit { Kill, Leave };

    explicit Job(AtExit atExit = AtExit::Kill);

    /// Starts the process within the job, as the leader of a group that Ctrl+Break can be sent to.
    /// Gives the reason if it cannot.
    [[nodiscard]] std::optional<QString> start(QProcess &process);

    [[nodiscard]] bool isEmpty() const;
    /// As their close button does. False if the job's processes have none.
    bool closeWindows() const;
    /// Reaches those that share this process's console.
    void sendBreak() const;
    void kill(UINT exitCode) const;

private:
    Handle m_job;
    DWORD m_leader = 0;
};

} // namespace mimamori::win
