#include "routes/chatroutes.h"

#include "http/compiledfiles.h"
#include "protocol/json.h"

namespace mimamori {

void addChatRoutes(http::Server &server, Language language, const QString &version, const QString &commit)
{
    // Photos are shown from memory.
    http::serveCompiledFiles(server, u":/chat"_s, u"/chat/"_s, http::ownFilesOnlyHeaders("'self' data:"_ba));
    // Relative, since a proxy's sub-path is not known here.
    for (const QString &path : {u"/"_s, u"/chat"_s})
        http::serveFixed(server, path,
                         {.contentType = {}, .status = 308, .headers = "Location: chat/\r\n"_ba});

    const QJsonObject served{
        {u"language"_s, wireName(language)}, {u"version"_s, version}, {u"commit"_s, commit}};
    http::serveFixed(
        server, u"/chat/served.js"_s,
        {"export default " + toCompactJson(served) + ";\n", "text/javascript; charset=utf-8"_ba});
}

} // namespace mimamori
