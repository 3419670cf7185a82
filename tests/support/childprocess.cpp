#include "support/childprocess.h"

#include "support/processcontrol.h"
#include "support/testing.h"

namespace mimamori::test {

ChildProcess::ChildProcess(const QString &program, const QStringList &arguments,
                           const QProcessEnvironment &environment)
{
    m_process.setProcessEnvironment(environment);
    makeDieWithTest(m_process);
    m_process.start(program, arguments);
    if (!m_process.waitForStarted())
        qFatal("Cannot start %s: %s", qPrintable(program), qPrintable(m_process.errorString()));
}

ChildProcess::~ChildProcess()
{
    kill();
}

void ChildProcess::sendSignal(int signalNumber)
{
    if (isRunning())
        sendSignalTo(pid(), signalNumber);
}

void ChildProcess::write(const QByteArray &input)
{
    m_process.write(input);
}

void ChildProcess::closeInput()
{
    m_process.closeWriteChannel();
}

int ChildProcess::waitForExit()
{
    const bool ended = waitUntil([this] { return !isRunning(); });
    return ended && m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

void ChildProcess::kill()
{
    if (!isRunning())
        return;
    m_process.kill();
    m_process.waitForFinished();
}

QString ChildProcess::output()
{
    return QString::fromUtf8(m_output += m_process.readAllStandardOutput());
}

QString ChildProcess::errors()
{
    return QString::fromUtf8(m_errors += m_process.readAllStandardError());
}

Finished runToEnd(const QString &program, const QStringList &arguments,
                  const QProcessEnvironment &environment, const QByteArray &input)
{
    ChildProcess child(program, arguments, environment);
    child.write(input);
    child.closeInput();
    return {child.waitForExit(), child.output(), child.errors()};
}

} // namespace mimamori::test
