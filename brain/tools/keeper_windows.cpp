#include "platform/job_windows.h"
#include "tools/keeper.h"

// A job object does here what takes a second process on Linux.

namespace mimamori {
namespace {

constexpr QLatin1StringView keeperName = "keeper"_L1;

struct Keeper : QObject
{
    Keeper(QProcess &process, win::Job::AtExit atExit)
        : QObject(&process)
        , job(atExit)
    {
        setObjectName(keeperName);
        connect(&process, &QProcess::finished, this, [this] { job.kill(EXIT_FAILURE); });
    }

    win::Job job;
};

} // namespace

void startKept(QProcess &process, const QStringList &command, AtBrainDeath atBrainDeath)
{
    auto *keeper = new Keeper(process, atBrainDeath == AtBrainDeath::End ? win::Job::AtExit::Kill
                                                                         : win::Job::AtExit::Leave);
    const QString found = win::findProgram(command.first(), process.workingDirectory());
    process.setProgram(found.isEmpty() ? command.first() : found);
    process.setArguments(command.sliced(1));
    // The process's own signals report a failure.
    std::ignore = keeper->job.start(process);
}

void endKept(QProcess &process)
{
    if (const auto *keeper = process.findChild<QObject *>(keeperName))
        static_cast<const Keeper *>(keeper)->job.kill(EXIT_FAILURE);
}

std::optional<int> keepToolIfAsked(int, char **)
{
    return std::nullopt;
}

} // namespace mimamori
