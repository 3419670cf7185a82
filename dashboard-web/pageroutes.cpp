#include "pageroutes.h"

#include "home/authority.h"
#include "model/language.h"
#include "pagetexts.h"
#include "platform/files.h"

#include <QDir>
#include <QJsonArray>

namespace mimamori {
namespace {

QByteArray contentTypeOf(const QFileInfo &file)
{
    static const QHash<QString, QByteArray> types{
        {u"html"_s, "text/html; charset=utf-8"_ba},
        {u"css"_s, "text/css; charset=utf-8"_ba},
        {u"js"_s, "text/javascript; charset=utf-8"_ba},
        {u"svg"_s, "image/svg+xml"_ba},
        {u"png"_s, "image/png"_ba},
    };
    return types.value(file.suffix(), "application/octet-stream"_ba);
}

QJsonObject textsIn(Language language)
{
    const Translation translation(language);
    return pageTexts();
}

// Both languages side by side. The page itself loads one at a time, for its weight.
QJsonObject allTexts(Language setting)
{
    const QJsonObject english = textsIn(Language::English);
    const QJsonObject japanese = textsIn(Language::Japanese);
    QJsonObject pairs;
    for (const QStringList keys = english.keys(); const QString &key : keys)
        pairs.insert(key, QJsonArray{english[key], japanese[key]});
    return {{u"language"_s, wireName(setting)}, {u"texts"_s, pairs}};
}

} // namespace

void addPageRoutes(http::Server &server, Language language)
{
    const auto serve = [&](const QString &path, const http::Response &response) {
        server.route(http::Method::Get, path, operation::page,
                     [response](const http::Request &, const http::Responder &responder) {
                         responder.send(response);
                     });
    };
    for (const QFileInfoList files = QDir(u":/page"_s).entryInfoList(QDir::Files);
         const QFileInfo &file : files) {
        const http::Response response{**Files::read(file.filePath()), contentTypeOf(file)};
        serve(u'/' + file.fileName(), response);
        if (file.fileName() == "index.html"_L1)
            serve(u"/"_s, response);
    }
    for (const Language each : {Language::English, Language::Japanese}) {
        serve(u"/texts-%1.json"_s.arg(wireName(each)),
              http::Response::of(
                  QJsonObject{{u"language"_s, wireName(language)}, {u"texts"_s, textsIn(each)}}));
    }
    serve(u"/texts.json"_s, http::Response::of(allTexts(language)));
}

QByteArray pageSecurityHeaders()
{
    return "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; img-src "
           "'self'; "
           "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"
           "X-Frame-Options: DENY\r\n"
           "Referrer-Policy: no-referrer\r\n"_ba;
}

} // namespace mimamori
