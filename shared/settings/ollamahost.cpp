#include "settings/ollamahost.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace mimamori {

std::optional<QUrl> parseOllamaHost(QString value)
{
    static const QRegularExpression wrapping(uR"(^[\s"']+|[\s"']+$)"_s);
    static const QRegularExpression form(uR"(^(?:(https?)://)?([^/]*)(/.*?)?/*$)"_s);
    const QRegularExpressionMatch parts = form.match(value.remove(wrapping));
    const QString scheme = parts.captured(1);
    QString host = parts.captured(2);

    int port = scheme.isEmpty() ? defaultOllamaPort : scheme == "https"_L1 ? 443 : 80;
    const qsizetype colon = host.lastIndexOf(u':');
    if (colon > host.lastIndexOf(u']') && QHostAddress(host).isNull()) {
        if (const ushort given = host.sliced(colon + 1).toUShort(); given > 0)
            port = given;
        host.truncate(colon);
    }

    QUrl url;
    url.setScheme(scheme.isEmpty() ? u"http"_s : scheme);
    url.setHost(host.isEmpty() ? u"127.0.0.1"_s : host.remove(u'[').remove(u']'));
    if (url.host().isEmpty() || parts.captured(3).startsWith("//"_L1))
        return std::nullopt;
    url.setPort(port);
    url.setPath(parts.captured(3) == "/"_L1 ? QString() : parts.captured(3));
    return url;
}

} // namespace mimamori
