#include "account.h"

#include <QDir>

#include <csignal>

namespace mimamori::test {

Account::Account()
{
    set("service.backend", "\"auto\"");
    for (const char *name : {"HOME", "XDG_RUNTIME_DIR"})
        environment.insert(QLatin1StringView(name), qEnvironmentVariable(name));
}

Account::~Account()
{
    systemctl(u"stop mimamori-*"_s);
    QDir(unitPath({})).removeRecursively();
    systemctl(u"reset-failed"_s);
    systemctl(u"daemon-reload"_s);
}

qint64 Account::managerPid()
{
    return qEnvironmentVariableIntValue("MIMAMORI_TEST_SYSTEMD_PID");
}

QString Account::unitPath(const QString &relative)
{
    return u"/run/home/.config/systemd/user/"_s + relative;
}

Finished Account::run(const QStringList &arguments) const
{
    return runToEnd(QCoreApplication::applicationDirPath() + "/mimamori"_L1, arguments, environment);
}

ServiceStatus Account::service() const
{
    const auto object = parseJsonObject(run(u"status --json"_s).output.toUtf8());
    const auto overview = object ? parseOverview(*object) : object.error();
    return overview ? overview->service : ServiceStatus();
}

Finished Account::systemctl(const QString &commandLine) const
{
    return runToEnd(findTool(u"systemctl"_s), QProcess::splitCommand("--user "_L1 + commandLine),
                    QProcessEnvironment::systemEnvironment());
}

QString Account::property(const QString &unit, const QString &name) const
{
    return systemctl(u"show --value --property %1 %2"_s.arg(name, unit)).output.trimmed();
}

void Account::define(const QString &relative, const QByteArray &text) const
{
    writeFile(unitPath(relative), text);
    systemctl(u"daemon-reload"_s);
}

void signalProcess(qint64 pid, int signalNumber)
{
    if (pid > 0)
        ::kill(static_cast<pid_t>(pid), signalNumber);
}

} // namespace mimamori::test
