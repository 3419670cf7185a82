#include "platform/job_windows.h"
#include "tools/keeper.h"

#include <QCoreApplication>
#include <QTimer>

// Two job objects: the Brain's holds the keeper, and the keeper's holds the tool and goes with the keeper.

namespace mimamori {
namespace {

constexpr const char *keeperFlag = "--keep-tool";
constexpr QLatin1StringView jobName = "job"_L1;
constexpr int notStartedCode = 127;

struct OwnedJob : QObject
{
    OwnedJob(QObject &owner, win::Job::AtExit atExit)
        : QObject(&owner)
        , job(atExit)
    {
        setObjectName(jobName);
    }

    win::Job job;
};

/// Once the Brain has gone this fails, and the tool is none the wiser.
void passOn(DWORD stream, const QByteArray &bytes)
{
    DWORD written = 0;
    ::WriteFile(::GetStdHandle(stream), bytes.constData(), static_cast<DWORD>(bytes.size()), &written,
                nullptr);
}

int keep(Duration timeout, const QStringList &command)
{
    QProcess tool;
    const QString found = win::findProgram(command.first());
    tool.setProgram(found);
    tool.setArguments(command.sliced(1));
    tool.setInputChannelMode(QProcess::ForwardedInputChannel);
    QObject::connect(&tool, &QProcess::readyReadStandardOutput,
                     [&tool] { passOn(STD_OUTPUT_HANDLE, tool.readAllStandardOutput()); });
    QObject::connect(&tool, &QProcess::readyReadStandardError,
                     [&tool] { passOn(STD_ERROR_HANDLE, tool.readAllStandardError()); });
    QObject::connect(&tool, &QProcess::finished, [](int exitCode) { QCoreApplication::exit(exitCode); });

    win::Job job;
    if (const auto reason = found.isEmpty() ? win::errorText(ERROR_FILE_NOT_FOUND) : job.start(tool)) {
        passOn(STD_ERROR_HANDLE, u"%1 cannot be started: %2\n"_s.arg(command.first(), *reason).toUtf8());
        return notStartedCode;
    }
    if (timeout > 0ms)
        QTimer::singleShot(timeout, Qt::PreciseTimer, &tool, [&job] { job.kill(EXIT_FAILURE); });
    return QCoreApplication::exec();
}

} // namespace

void startKept(QProcess &process, const QStringList &command, AtBrainDeath atBrainDeath,
               std::optional<Duration> timeout)
{
    auto *owned = new OwnedJob(process, atBrainDeath == AtBrainDeath::End ? win::Job::AtExit::Kill
                                                                          : win::Job::AtExit::Leave);
    // A little later than the Brain's own timer, which can say why.
    const QStringList terms{QString::fromLatin1(keeperFlag),
                            QString::number(timeout ? Duration(*timeout + 1s).count() : 0)};
    process.setProgram(QCoreApplication::applicationFilePath());
    process.setArguments(terms + command);
    // The process's own signals report a failure.
    std::ignore = owned->job.start(process);
}

void endKept(QProcess &process)
{
    if (const auto *owned = process.findChild<QObject *>(jobName))
        static_cast<const OwnedJob *>(owned)->job.kill(EXIT_FAILURE);
}

std::optional<int> keepToolIfAsked(int argc, char **argv)
{
    if (argc < 4 || qstrcmp(argv[1], keeperFlag) != 0)
        return std::nullopt;
    const QCoreApplication application(argc, argv);
    // Not arguments(), from which Qt takes those that it knows.
    const QStringList arguments = win::splitCommandLine(QString::fromWCharArray(::GetCommandLineW()));
    return keep(Duration(arguments[2].toLongLong()), arguments.sliced(3));
}

} // namespace mimamori
