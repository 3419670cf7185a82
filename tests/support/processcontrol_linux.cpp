#include "support/processcontrol.h"

#include <csignal>
#include <sys/prctl.h>

namespace mimamori::test {

void makeDieWithTest(QProcess &process)
{
    process.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
}

void sendSignalTo(qint64 pid, int signalNumber)
{
    ::kill(static_cast<pid_t>(pid), signalNumber);
}

void killProcess(qint64 pid)
{
    sendSignalTo(pid, SIGKILL);
}

} // namespace mimamori::test
