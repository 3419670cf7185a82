#include "protocol/address.h"

namespace mimamori {

std::optional<QUrl> parseServerUrl(const QString &text, quint16 defaultPort)
{
    const bool hasScheme = text.contains("://"_L1);
    QUrl url((hasScheme ? QString() : u"http://"_s) + text.trimmed(), QUrl::StrictMode);
    const bool isHttp = url.scheme() == "http"_L1 || url.scheme() == "https"_L1;
    if (!url.isValid() || !isHttp || url.host().isEmpty() || url.port() == 0 || !url.userInfo().isEmpty()
        || url.hasQuery() || url.hasFragment())
        return std::nullopt;

    QString path = url.path();
    while (path.endsWith(u'/'))
        path.chop(1);
    url.setPath(path);
    if (!hasScheme && url.port() < 0 && path.isEmpty())
        url.setPort(defaultPort);
    return url;
}

QUrl withPath(QUrl server, const QString &path)
{
    server.setPath(server.path() + path);
    return server;
}

QUrl reachableUrl(QUrl listening)
{
    if (listening.host() == "0.0.0.0"_L1)
        listening.setHost(u"127.0.0.1"_s);
    else if (listening.host() == "::"_L1)
        listening.setHost(u"::1"_s);
    return listening;
}

} // namespace mimamori
