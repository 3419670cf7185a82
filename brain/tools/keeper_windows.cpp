#include "platform/exit.h"
#include "platform/job_windows.h"
#include "tools/keeper.h"

#include <QCoreApplication>
#include <QTimer>

#include <array>
#include <thread>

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

/// QProcess's pipes are overlapped, so a plain read or write may fail where it should wait. Gives the number
/// of bytes, or 0 once the other end has gone.
DWORD transfer(auto readOrWrite, HANDLE pipe, auto *bytes, qsizetype size)
{
    const win::Handle done = win::own(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
    OVERLAPPED request{};
    request.hEvent = done.get();
    DWORD count = 0;
    const bool hasBegun = readOrWrite(pipe, bytes, static_cast<DWORD>(size), nullptr, &request)
                          || ::GetLastError() == ERROR_IO_PENDING;
    return hasBegun && ::GetOverlappedResult(pipe, &request, &count, TRUE) ? count : 0;
}

/// Once the Brain has gone this fails, and the tool is none the wiser.
void passOn(DWORD stream, const QByteArray &bytes)
{
    transfer(::WriteFile, ::GetStdHandle(stream), bytes.constData(), bytes.size());
}

/// Puts an ordinary pipe in the place of stdin, for the tool to inherit, and keeps it filled.
void relayInput()
{
    HANDLE fromBrain = ::GetStdHandle(STD_INPUT_HANDLE);
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    if (!::CreatePipe(&readEnd, &writeEnd, nullptr, 0))
        return;
    ::SetHandleInformation(readEnd, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    ::SetStdHandle(STD_INPUT_HANDLE, readEnd);
    std::thread([fromBrain, toTool = win::own(writeEnd)] {
        std::array<char, 4096> piece{};
        while (const DWORD count = transfer(::ReadFile, fromBrain, piece.data(), std::ssize(piece)))
            transfer(::WriteFile, toTool.get(), piece.data(), count);
    }).detach();
}

int keep(Duration timeout, const QStringList &command)
{
    QProcess tool;
    const QString found = win::findProgram(command.first());
    tool.setProgram(found);
    tool.setArguments(command.sliced(1));
    relayInput();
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
    return finishProcess(keep(Duration(arguments[2].toLongLong()), arguments.sliced(3)));
}

} // namespace mimamori
