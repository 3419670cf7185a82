#pragma once

#include "protocol/literals.h"

#include <QProcess>

namespace mimamori::test {

/// A real process, which dies with this object or with the test.
class ChildProcess
{
public:
    ChildProcess(const QString &program, const QStringList &arguments,
                 const QProcessEnvironment &environment);
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    [[nodiscard]] qint64 pid() const { return m_process.processId(); }
    [[nodiscard]] bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    void sendSignal(int signalNumber);
    void write(const QByteArray &input);
    void closeInput();

    /// The exit code, or -1 if it was killed by a signal or is still running when patience ends.
    int waitForExit();
    /// SIGKILL
    void kill();

    /// Everything written so far.
    [[nodiscard]] QString output();
    [[nodiscard]] QString errors();

private:
    QProcess m_process;
    QByteArray m_output;
    QByteArray m_errors;
};

struct Finished
{
    int exitCode = -1;
    QString output;
    QString errors;
};

Finished runToEnd(const QString &program, const QStringList &arguments,
                  const QProcessEnvironment &environment, const QByteArray &input = {});

} // namespace mimamori::test
