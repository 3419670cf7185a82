#include "http/compiledfiles.h"

#include "access/authority.h"
#include "platform/files.h"

#include <QDir>

namespace mimamori::http {
namespace {

QByteArray contentTypeOf(const QFileInfo &file)
{
    static const QHash<QString, QByteArray> types{
        {u"html"_s, "text/html; charset=utf-8"_ba},
        {u"css"_s, "text/css; charset=utf-8"_ba},
        {u"js"_s, "text/javascript; charset=utf-8"_ba},
        {u"svg"_s, "image/svg+xml"_ba},
        {u"png"_s, "image/png"_ba},
        {u"webmanifest"_s, "application/manifest+json"_ba},
    };
    return types.value(file.suffix(), "application/octet-stream"_ba);
}

} // namespace

void serveFixed(Server &server, const QString &path, const Response &response)
{
    server.route(Method::Get, path, operation::page,
                 [response](const Request &, const Responder &responder) { responder.send(response); });
}

void serveCompiledFiles(Server &server, const QString &folder, const QString &path, const QByteArray &headers)
{
    for (const QFileInfoList files = QDir(folder).entryInfoList(QDir::Files); const QFileInfo &file : files) {
        const Response response{
            .body = **Files::read(file.filePath()), .contentType = contentTypeOf(file), .headers = headers};
        serveFixed(server, path + file.fileName(), response);
        if (file.fileName() == "index.html"_L1)
            serveFixed(server, path, response);
    }
}

QByteArray ownFilesOnlyHeaders(const QByteArray &imageSources)
{
    return "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; img-src "
           + imageSources
           + "; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
             "frame-ancestors 'none'\r\n"
             "X-Frame-Options: DENY\r\n"
             "Referrer-Policy: no-referrer\r\n";
}

} // namespace mimamori::http
