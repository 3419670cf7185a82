#include "browser/browser.h"

#include "support/processcontrol.h"
#include "support/testing.h"

#include <QJsonDocument>

#include <unistd.h>

namespace mimamori::test {

QString Browser::program()
{
    for (const QString &name : {u"chromium"_s, u"chromium-browser"_s, u"google-chrome"_s}) {
        if (QString path = findTool(name); !path.isEmpty())
            return path;
    }
    return {};
}

Browser::Browser()
{
    makeDieWithTest(m_process);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &Browser::receive);
}

Browser::~Browser()
{
    // Killed outright, it would leave its helpers writing to the folder while that is removed.
    if (m_process.state() != QProcess::NotRunning) {
        send(u"Browser.close"_s);
        m_process.waitForFinished();
    }
}

bool Browser::start(const QStringList &launcher, const QString &address)
{
    QStringList arguments{
        u"--headless"_s,
        u"--disable-gpu"_s,
        u"--disable-quic"_s,
        u"--disable-dev-shm-usage"_s,
        u"--no-first-run"_s,
        u"--disable-background-networking"_s,
        u"--disable-component-update"_s,
        u"--disable-sync"_s,
        u"--no-proxy-server"_s,
        u"--host-resolver-rules=MAP %1 %2, MAP * ~NOTFOUND, EXCLUDE %2"_s.arg(lanHost, address),
        u"--remote-debugging-pipe"_s,
        "--user-data-dir="_L1 + m_folder.path(),
        u"about:blank"_s,
    };
    if (::geteuid() == 0)
        arguments.prepend(u"--no-sandbox"_s);
    const QStringList onPipe{u"/bin/sh"_s, u"-c"_s, uR"(exec "$0" "$@" 3<&0 4>&1 </dev/null >&2)"_s,
                             program()};
    const QStringList command = launcher + onPipe + arguments;
    m_process.start(command.first(), command.sliced(1));
    if (m_process.waitForStarted() && !call(u"Browser.getVersion"_s).isEmpty())
        return true;
    qWarning().noquote() << m_process.readAllStandardError();
    return false;
}

QJsonObject Browser::call(const QString &method, const QJsonObject &parameters, const QString &session)
{
    const int id = send(method, parameters, session);
    if (!waitUntil([&] { return m_results.contains(id) || m_process.state() == QProcess::NotRunning; }))
        qWarning() << "Chromium does not answer" << method;
    return m_results.take(id);
}

int Browser::send(const QString &method, const QJsonObject &parameters, const QString &session)
{
    QJsonObject message{{u"id"_s, ++m_lastId}, {u"method"_s, method}, {u"params"_s, parameters}};
    if (!session.isEmpty())
        message.insert("sessionId"_L1, session);
    m_process.write(toCompactJson(message) + '\0');
    return m_lastId;
}

QString Browser::openProfile()
{
    return call(u"Target.createBrowserContext"_s).value("browserContextId"_L1).toString();
}

void Browser::closeProfile(const QString &profile)
{
    call(u"Target.disposeBrowserContext"_s, {{u"browserContextId"_s, profile}});
}

void Browser::receive()
{
    m_unread += m_process.readAllStandardOutput();
    for (qsizetype end = 0; (end = m_unread.indexOf('\0')) >= 0;) {
        const QJsonObject object = QJsonDocument::fromJson(m_unread.first(end)).object();
        m_unread.remove(0, end + 1);
        if (object.contains("id"_L1))
            m_results.insert(object["id"_L1].toInt(), object["result"_L1].toObject());
        else
            Q_EMIT notified(object["sessionId"_L1].toString(), object["method"_L1].toString(),
                            object["params"_L1].toObject());
    }
}

} // namespace mimamori::test
