// mimamori-login FILE: runs the "mimamori run" that the file describes, with no console window and with its
// output kept, and starts it again after a failure, as systemd does on Linux.

#include "platform/fileaccess.h"
#include "platform/filelock.h"
#include "platform/job_windows.h"
#include "platform/processes_windows.h"
#include "platform/terminationwatcher.h"
#include "service/loginui_windows.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

using namespace mimamori;

namespace {

constexpr auto restartDelay = 3s;
constexpr auto startWindow = 5min;
constexpr int maxStartsInWindow = 10;

class Supervisor : public QObject
{
public:
    explicit Supervisor(const LoginUi &ui)
        : m_outputFile(ui.outputFile)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString &variable : ui.variables)
            environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
        m_run.setProgram(QCoreApplication::applicationDirPath() + "/mimamori.exe"_L1);
        m_run.setArguments(QStringList(u"run"_s) + ui.arguments);
        m_run.setProcessEnvironment(environment);
        m_run.setWorkingDirectory(ui.workingFolder);
        m_run.setProcessChannelMode(QProcess::MergedChannels);
        m_run.setStandardInputFile(QProcess::nullDevice());
        m_run.setStandardOutputFile(m_outputFile, QIODevice::Append);
        connect(&m_run, &QProcess::finished, this, &Supervisor::judge);
        connect(&m_termination, &TerminationWatcher::terminationRequested, this, &Supervisor::end);
        QTimer::singleShot(0, this, &Supervisor::start);
    }

private:
    void start()
    {
        if (m_window.hasExpired()) {
            m_window.setRemainingTime(startWindow);
            m_starts = 0;
        }
        ++m_starts;
        QFile output(m_outputFile);
        const bool isOpen = openPrivately(output, QIODevice::Append);
        if (const auto reason = m_job.start(m_run)) {
            if (isOpen)
                output.write(
                    u"mimamori-login: cannot start in %1: %2\n"_s.arg(m_run.workingDirectory(), *reason)
                        .toUtf8());
            QCoreApplication::exit(ExitFailed);
        }
    }

    void judge(int exitCode)
    {
        const bool isFinal =
            exitCode == ExitDone || exitCode == ExitBadUsage || exitCode == ExitAlreadyRunning;
        if (m_isEnding || isFinal || (m_starts >= maxStartsInWindow && !m_window.hasExpired()))
            QCoreApplication::exit(exitCode);
        else
            QTimer::singleShot(restartDelay, this, &Supervisor::start);
    }

    void end()
    {
        m_isEnding = true;
        if (m_run.state() == QProcess::NotRunning)
            QCoreApplication::exit(ExitDone);
        else if (!win::requestTermination(m_run.processId()))
            m_job.kill(ExitFailed);
    }

    QString m_outputFile;
    TerminationWatcher m_termination;
    QProcess m_run;
    win::Job m_job;
    QDeadlineTimer m_window;
    int m_starts = 0;
    bool m_isEnding = false;
};

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QString path = QCoreApplication::arguments().value(1);
    const auto ui = LoginUi::read(path);
    if (!ui || !*ui)
        return ExitBadUsage;
    Supervisor supervisor(**ui);
    const auto lock = FileLock::acquire(LoginUi::lockPath(path));
    return lock ? QCoreApplication::exec() : exitCode(lock.error().code);
}
