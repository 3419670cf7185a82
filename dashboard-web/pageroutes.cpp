#include "pageroutes.h"

#include "access/authority.h"
#include "model/language.h"
#include "pagetexts.h"
#include "platform/files.h"
#include "protocol/json.h"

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

/// The texts of the first release's page, which a tab that is older than this server still asks for. Each key
/// has an English and a Japanese one.
QJsonObject releasedTexts(std::optional<Language> only = std::nullopt)
{
    QJsonObject texts = *parseJsonObject(**Files::read(u":/released/texts-1.json"_s));
    for (auto text = texts.begin(); only && text != texts.end(); ++text)
        *text = text->toArray().at(only == Language::English ? 0 : 1);
    return {{u"texts"_s, texts}};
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
    const auto serveWithSetting = [&](const QString &path, QJsonObject content) {
        content.insert("language"_L1, wireName(language));
        serve(path, http::Response::of(content));
    };
    for (const Language each : {Language::English, Language::Japanese}) {
        const ReaderLanguage reader(each);
        serveWithSetting(u"/words-%1.json"_s.arg(wireName(each)), pageWords());
        serveWithSetting(u"/texts-%1.json"_s.arg(wireName(each)), releasedTexts(each));
    }
    serveWithSetting(u"/texts.json"_s, releasedTexts());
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
