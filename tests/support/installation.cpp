#include "support/installation.h"

#include "platform/filelock.h"
#include "protocol/overview.h"
#include "support/processcontrol.h"
#include "support/sanitizers.h"
#include "support/testing.h"

#include <QCryptographicHash>
#include <QDir>

#include <csignal>

namespace mimamori::test {
namespace {

QUrl loopbackUrl(quint16 port, const QString &route)
{
    return QUrl(u"http://127.0.0.1:%1"_s.arg(port) + route);
}

QByteArray quoted(const QString &text)
{
    return '"' + text.toUtf8() + '"';
}

bool becomesLive(ChildProcess &server, const QUrl &url)
{
    if (waitUntil([&] { return !server.isRunning() || get(url).status == 200; }) && server.isRunning())
        return true;
    qWarning().noquote() << server.errors();
    return false;
}

/// Only a process that exits is checked for leaks. A second signal cuts the Brain's waiting short.
void endNormally(ChildProcess *server)
{
    if (!server)
        return;
    for (const int signalNumber : {SIGTERM, SIGINT})
        server->sendSignal(signalNumber);
    // One that the test has frozen never will.
    std::ignore = waitUntil([server] { return !server->isRunning(); }, 10s);
}

} // namespace

Installation::Installation()
    : m_brainPort(reservePort())
    , m_webPort(reservePort())
{
    environment.insert(u"PATH"_s, qEnvironmentVariable("PATH"));
    environment.insert(u"LANG"_s, u"C.UTF-8"_s);
    environment.insert(u"HOME"_s, path());
    environment.insert(homeVariable, path());
    environment.insert(u"OLLAMA_HOST"_s, loopbackUrl(reservePort(), {}).authority());
    for (const Role role : allValues<Role>())
        writeFile(path("tokens/"_L1 + wireName(role)), QUuid::createUuid().toByteArray(QUuid::Id128) + '\n');

    set("brain.listen", quoted(brainUrl().authority()));
    set("web.listen", quoted(webUrl().authority()));
    set("service.backend", "\"process\"");
    set("liveness.interval_min_s", "0.1");
    set("liveness.expiry_min_s", "0.2");
    set("liveness.tolerance_s", "0.1");
    set("liveness.retention_min_s", "0.2");
}

Installation::~Installation()
{
    if (isSanitized) {
        endNormally(web.get());
        endNormally(brain.get());
    }
    brain.reset();
    web.reset();
    // Servers that the programs under test started on this home.
    for (const QString &lock : {path(u"brain.lock"_s), path(u"web.lock"_s)}) {
        if (const auto holder = FileLock::holder(lock); holder && holder->value_or(0) > 0)
            killProcess(**holder);
    }
}

void Installation::set(const QByteArray &dottedKey, const QByteArray &tomlValue)
{
    const qsizetype dot = dottedKey.lastIndexOf('.');
    m_tables[dottedKey.first(std::max<qsizetype>(dot, 0))][dottedKey.sliced(dot + 1)] = tomlValue;

    QByteArray text;
    for (const auto &[table, keys] : m_tables.asKeyValueRange()) {
        if (!table.isEmpty())
            text += '[' + table + "]\n";
        for (const auto &[key, value] : keys.asKeyValueRange())
            text += key + " = " + value + '\n';
    }
    writeFile(path(u"config.toml"_s), text);
}

QString Installation::path(const QString &relative) const
{
    return relative.isEmpty() ? m_home.path() : m_home.filePath(relative);
}

QByteArray Installation::token(Role role) const
{
    return readFile(path("tokens/"_L1 + wireName(role))).trimmed();
}

QUrl Installation::brainUrl(const QString &route) const
{
    return loopbackUrl(m_brainPort, route);
}

QUrl Installation::webUrl(const QString &route) const
{
    return loopbackUrl(m_webPort, route);
}

std::unique_ptr<ChildProcess> Installation::spawn(const QString &program, const QStringList &arguments) const
{
    return std::make_unique<ChildProcess>(QDir::isAbsolutePath(program) ? program : programPath(program),
                                          arguments, environment);
}

Finished Installation::cli(const QStringList &arguments, const QByteArray &input) const
{
    return runToEnd(programPath(u"mimamori"_s), arguments, environment, input);
}

bool Installation::startBrain()
{
    brain.reset();
    brain = spawn(u"mimamori-brain"_s);
    return becomesLive(*brain, brainUrl(livePath));
}

bool Installation::startWeb()
{
    web.reset();
    web = spawn(u"mimamori-web"_s);
    return becomesLive(*web, webUrl(livePath));
}

Result<Status> Installation::readStatus() const
{
    return parseStatus(get(brainUrl(statusPath), token(Role::View)).json);
}

Status Installation::status() const
{
    if (const auto read = readStatus())
        return *read;
    const char *problem = "The Brain gives no status";
    if (!QTest::currentTestFunction())
        qFatal("%s", problem);
    QTest::qFail(problem, __FILE__, __LINE__);
    return {};
}

QList<ProcessStatus> Installation::processes(const QString &uiKind) const
{
    const Status current = status();
    QList<ProcessStatus> found = current.unregistered;
    for (const TargetStatus &target : current.targets)
        found += target.processes;
    found.removeIf([&](const ProcessStatus &process) { return process.key.uiKind != uiKind; });
    return found;
}

QString Installation::targetState(const QString &uiKind) const
{
    for (const Status current = status(); const TargetStatus &target : current.targets) {
        if (target.key.uiKind == uiKind)
            return wireName(target.displayState);
    }
    return u"none"_s;
}

QStringList Installation::audited() const
{
    QStringList entries;
    for (const auto lines = readFile(path(u"audit.jsonl"_s)).split('\n'); const QByteArray &line : lines) {
        if (const auto entry = parseJsonObject(line)) {
            const auto field = [&](const char *name) { return (*entry)[QLatin1StringView(name)].toString(); };
            entries << field("actor") + u' ' + field("action") + u' ' + field("result");
        }
    }
    return entries;
}

Answer Installation::send(const Heartbeat &heartbeat) const
{
    return post(brainUrl(heartbeatPath), token(Role::Conversation), serialize(heartbeat));
}

Answer Installation::send(const Goodbye &goodbye) const
{
    return post(brainUrl(goodbyePath), token(Role::Conversation), serialize(goodbye));
}

Answer Installation::perform(const Action &action) const
{
    return post(brainUrl(actionPath(action.kind)), token(Role::Admin), serialize(action));
}

Answer Installation::registerTarget(const TargetKey &key) const
{
    return perform({.kind = ActionKind::Register, .dryRun = false, .key = key});
}

Answer Installation::requestExit(const QUuid &processId) const
{
    return perform({.kind = ActionKind::RequestExit, .dryRun = false, .processId = processId});
}

Heartbeat heartbeatOf(const QString &uiKind, const QString &host)
{
    const QByteArray hostId =
        QCryptographicHash::hash(host.toUtf8(), QCryptographicHash::Sha256).toHex().first(32);
    return {.key = {QString::fromLatin1(hostId), uiKind, defaultTargetId},
            .processId = QUuid::createUuid(),
            .interval = 30s,
            .expiry = 60s,
            .labels = {.hostName = host},
            .shutdownWait = 0s};
}

QString uniqueKind(const QString &stem)
{
    return stem + u'-' + QUuid::createUuid().toString(QUuid::Id128).first(6);
}

} // namespace mimamori::test
