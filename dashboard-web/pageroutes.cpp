#include "pageroutes.h"

#include "http/compiledfiles.h"
#include "model/language.h"
#include "pagetexts.h"
#include "platform/files.h"
#include "protocol/json.h"

#include <QJsonArray>

namespace mimamori {
namespace {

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
    http::serveCompiledFiles(server, u":/page"_s, u"/"_s);
    const auto serveWithSetting = [&](const QString &path, QJsonObject content) {
        content.insert("language"_L1, wireName(language));
        http::serveFixed(server, path, http::Response::of(content));
    };
    for (const Language each : {Language::English, Language::Japanese}) {
        const ReaderLanguage reader(each);
        serveWithSetting(u"/words-%1.json"_s.arg(wireName(each)), pageWords());
        serveWithSetting(u"/texts-%1.json"_s.arg(wireName(each)), releasedTexts(each));
    }
    serveWithSetting(u"/texts.json"_s, releasedTexts());
}

} // namespace mimamori
