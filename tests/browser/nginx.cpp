#include "browser/nginx.h"

#include "support/http.h"
#include "support/testing.h"

#include <QStandardPaths>

namespace mimamori::test {

QString Nginx::program()
{
    const QString onPath = findTool(u"nginx"_s);
    return onPath.isEmpty() ? QStandardPaths::findExecutable(u"nginx"_s, {u"/usr/sbin"_s}) : onPath;
}

bool Nginx::start(const QString &directives)
{
    // One process, which dies with the test, and no path outside the prefix, so that it needs no privilege.
    // The user counts only for root, which in a user namespace has nobody else to give its folders to.
    const QString settings = uR"(
        daemon off;
        master_process off;
        user root;
        pid nginx.pid;
        events { }
        http {
            access_log off;
            client_body_temp_path body;
            proxy_temp_path proxy;
            fastcgi_temp_path fastcgi;
            scgi_temp_path scgi;
            uwsgi_temp_path uwsgi;
            types { text/html html; text/javascript js; }
            server {
                listen 127.0.0.1:%1;
                %2
            }
        })"_s;
    m_port = reservePort();
    writeFile(m_prefix.filePath(u"nginx.conf"_s), settings.arg(QString::number(m_port), directives).toUtf8());
    return startAgain();
}

bool Nginx::startAgain()
{
    const QStringList arguments{u"-p"_s, m_prefix.path(), u"-c"_s, m_prefix.filePath(u"nginx.conf"_s),
                                u"-e"_s, u"stderr"_s};
    m_process = std::make_unique<ChildProcess>(program(), arguments, QProcessEnvironment());

    if (waitUntil([this] { return !m_process->isRunning() || get(url()).status != 0; })
        && m_process->isRunning())
        return true;
    qWarning().noquote() << m_process->errors();
    return false;
}

QUrl Nginx::url(const QString &route, const QString &host) const
{
    return QUrl(u"http://%1:%2"_s.arg(host).arg(m_port) + route);
}

} // namespace mimamori::test
