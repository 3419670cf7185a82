#include "platform/loopback.h"

#include "protocol/literals.h"

#include <QHostAddress>

namespace mimamori {

bool isLoopback(const QString &host)
{
    return host == "localhost"_L1 || host.endsWith(".localhost"_L1) || QHostAddress(host).isLoopback();
}

QUrl preferIpv4Loopback(QUrl url)
{
    if (url.host() == "localhost"_L1 && url.scheme() == "http"_L1)
        url.setHost(u"127.0.0.1"_s);
    return url;
}

} // namespace mimamori
