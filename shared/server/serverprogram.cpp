#include "server/serverprogram.h"

#include "access/devices.h"
#include "platform/eventloop.h"
#include "platform/filelock.h"
#include "platform/processes.h"
#include "protocol/causes/files.h"
#include "protocol/causes/services.h"
#include "protocol/causes/settings.h"
#include "storage/logging.h"

#include <QCommandLineParser>
#include <QDir>

#include <QFile>
#include <cstdio>

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcProgram, "mimamori.program", QtInfoMsg)

int refuseUsage(const QString &problem)
{
    std::fprintf(stderr, "%s See --help.\n", qPrintable(problem));
    return ExitBadUsage;
}

Error describeHolder(const ServerFiles &files, const HomePaths &paths)
{
    const auto holder = FileLock::holder(files.lock);
    const qint64 pid = holder ? holder->value_or(0) : 0;
    return Error::of(ErrorCode::AlreadyRunning,
                     causes::homeTaken(files.program, QDir::toNativeSeparators(paths.stateFolder),
                                       pid > 0 ? describeProcess(pid) : causes::unseenProcess()));
}

void warnIfUnrecorded(const Result<> &written)
{
    if (!written)
        qCWarning(lcProgram) << LogLine("state_not_recorded").with("cause", written.error().message);
}

} // namespace

void ServerProgram::prepareProcess()
{
    useScalableEventLoop();
    ignoreWriteSignals();
    releaseLargeBuffers();
}

int ServerProgram::run(ServerKind server, const QString &description, const Serve &serve)
{
    const QCommandLineOption home(u"home"_s, u"Keep all files in this folder, as MIMAMORI_HOME does."_s,
                                  u"FOLDER"_s);
    const QCommandLineOption listen(u"listen"_s, u"Listen here, such as 127.0.0.1:8420."_s,
                                    u"ADDRESS:PORT"_s);
    const QCommandLineOption quiet(u"quiet"_s, u"Log to the file in logs/ only."_s);
    QCommandLineOption service(serviceOption);
    service.setFlags(QCommandLineOption::HiddenFromHelp);
    QCommandLineParser parser;
    parser.setApplicationDescription(description);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({home, listen, quiet, service});
    if (!parser.parse(QCoreApplication::arguments()))
        return refuseUsage(parser.errorText());
    if (!parser.positionalArguments().isEmpty())
        return refuseUsage(u"Unexpected argument '%1'."_s.arg(parser.positionalArguments().constFirst()));
    parser.process(QCoreApplication::arguments());
    const auto address = Settings::parseListenAddress(parser.value(listen));
    if (parser.isSet(listen) && !address)
        return refuseUsage(u"--listen must be %1."_s.arg(causes::expectListenAddress().text()));

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (parser.isSet(home))
        environment.insert(homeVariable, parser.value(home));
    ServerProgram program(server, environment);
    // A failure is met again, and reported, when the lock is taken.
    if (Files::makeFolder(program.m_paths.stateFolder))
        Files::pin({program.m_paths.stateFolder, program.m_paths.configFolder});
    const bool hasJournal = !parser.isSet(quiet) && isJournalOnStandardError(environment);
    const LogWriter log(
        {.toStandardError = !parser.isSet(quiet), .file = hasJournal ? QString() : program.m_files.log});

    const Result<> outcome = program.runAlone(address, serve);
    if (outcome) {
        qCInfo(lcProgram) << LogLine("stopped");
        return ExitDone;
    }
    program.m_notifier.reportFailure(outcome.error().message);
    program.m_notifier.setExitCode(exitCode(outcome.error().code));
    qCCritical(lcProgram) << LogLine("start_failed")
                                 .with("code", wireName(outcome.error().code))
                                 .with("cause", outcome.error().message);
    return exitCode(outcome.error().code);
}

ServerProgram::ServerProgram(ServerKind server, const QProcessEnvironment &environment)
    : m_server(server)
    , m_environment(environment)
    , m_notifier(m_environment)
    , m_paths(HomePaths::fromEnvironment(m_environment))
    , m_files(server, m_paths)
    , m_tokens(m_environment, m_paths)
    , m_termination(server == ServerKind::Brain ? TerminationWatcher::Logoff::Reload
                                                : TerminationWatcher::Logoff::Leave)
{ }

void ServerProgram::announce(ServiceState phase)
{
    m_notifier.announce(phase);
    m_phase = phase;
    recordPhase();
}

void ServerProgram::recordPhase()
{
    ServiceRecord record{m_phase, QCoreApplication::applicationPid()};
    if (m_phase != ServiceState::Starting)
        record.listen = m_server == ServerKind::Brain ? m_settings.brainListen : m_settings.webListen;
    m_recordQueue->post([record, path = m_files.record] { return record.write(path); }, warnIfUnrecorded);
}

Result<> ServerProgram::runAlone(const std::optional<QUrl> &listen, const Serve &serve)
{
    auto lock = FileLock::acquire(m_files.lock);
    if (!lock)
        return lock.error().code == ErrorCode::AlreadyRunning ? describeHolder(m_files, m_paths)
                                                              : lock.error();

    m_home.emplace(m_files.lock, std::move(*lock));
    QObject::connect(&*m_home, &HomeKeeper::retaken, [this] { recordPhase(); });
    QFile::remove(m_files.stopRequest);
    m_recordQueue.emplace();
    announce(ServiceState::Starting);
    Result<> outcome = configure(listen);
    if (outcome)
        outcome = serve(*this);
    m_recordQueue.reset();

    const qint64 pid = QCoreApplication::applicationPid();
    const ServiceRecord end = outcome ? ServiceRecord{ServiceState::Stopped, pid, ExitDone}
                                      : ServiceRecord{ServiceState::Failed, pid,
                                                      exitCode(outcome.error().code), outcome.error().why()};
    warnIfUnrecorded(end.write(m_files.record));
    m_home.reset();
    return outcome;
}

Result<> ServerProgram::configure(const std::optional<QUrl> &listen)
{
    if (QFile::exists(m_paths.restoring()))
        return Error::of(ErrorCode::StorageFailed,
                         causes::restoreUnfinished(QDir::toNativeSeparators(m_paths.stateFolder)));
    const auto settings = Settings::load(m_paths, m_environment);
    if (!settings)
        return settings.error();
    m_settings = m_storedSettings = *settings;
    if (listen)
        (m_server == ServerKind::Brain ? m_settings.brainListen : m_settings.webListen) = *listen;
    m_tokens.watch();
    m_tokens.admitDevices(new Devices(m_paths, systemNow, &m_tokens));
    m_tokens.devices()->setWatching(true);
    return m_tokens.checkComplete();
}

} // namespace mimamori
