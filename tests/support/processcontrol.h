#pragma once

#include <QProcess>

namespace mimamori::test {

/// Call before it is started.
void makeDieWithTest(QProcess &process);
/// Windows knows only the request to end, which is SIGTERM or SIGINT.
void sendSignalTo(qint64 pid, int signalNumber);
void killProcess(qint64 pid);

} // namespace mimamori::test
