#include "browser/browser.h"

#include "support/testing.h"

#include <QJsonDocument>
#include <QWebSocket>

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
    : m_socket(new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this))
{
    m_socket->setProxy(QNetworkProxy::NoProxy);
    connect(m_socket, &QWebSocket::textMessageReceived, this, &Browser::receive);
}

Browser::~Browser()
{
    // Killed outright, it would leave its helpers writing to the folder while that is removed.
    if (m_socket->isValid()) {
        send(u"Browser.close"_s);
        m_process->waitForExit();
    }
}

bool Browser::start()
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
        u"--host-resolver-rules=MAP %1 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"_s.arg(lanHost),
        u"--remote-debugging-port=0"_s,
        "--user-data-dir="_L1 + m_folder.path(),
        u"about:blank"_s,
    };
    if (::geteuid() == 0)
        arguments.prepend(u"--no-sandbox"_s);
    m_process =
        std::make_unique<ChildProcess>(program(), arguments, QProcessEnvironment::systemEnvironment());

    static const QRegularExpression announcement(u"DevTools listening on (ws://\\S+)\n"_s);
    const auto address = [this] { return announcement.match(m_process->errors()).captured(1); };
    if (!waitUntil([&] { return !m_process->isRunning() || !address().isEmpty(); }) || address().isEmpty()) {
        qWarning().noquote() << m_process->errors();
        return false;
    }
    m_socket->open(QUrl(address()));
    return waitUntil([this] { return m_socket->state() == QAbstractSocket::ConnectedState; });
}

QJsonObject Browser::call(const QString &method, const QJsonObject &parameters, const QString &session)
{
    const int id = send(method, parameters, session);
    if (!waitUntil([&] { return m_results.contains(id) || !m_process->isRunning(); }))
        qWarning() << "Chromium does not answer" << method;
    return m_results.take(id);
}

int Browser::send(const QString &method, const QJsonObject &parameters, const QString &session)
{
    QJsonObject message{{u"id"_s, ++m_lastId}, {u"method"_s, method}, {u"params"_s, parameters}};
    if (!session.isEmpty())
        message.insert("sessionId"_L1, session);
    m_socket->sendTextMessage(QString::fromUtf8(toCompactJson(message)));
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

void Browser::receive(const QString &message)
{
    const QJsonObject object = QJsonDocument::fromJson(message.toUtf8()).object();
    if (object.contains("id"_L1)) {
        m_results.insert(object["id"_L1].toInt(), object["result"_L1].toObject());
        return;
    }
    Q_EMIT notified(object["sessionId"_L1].toString(), object["method"_L1].toString(),
                    object["params"_L1].toObject());
}

} // namespace mimamori::test
