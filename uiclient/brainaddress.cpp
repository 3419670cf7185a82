#include "brainaddress.h"

#include "platform/files.h"
#include "protocol/address.h"
#include "protocol/causes/settings.h"
#include "tomlscanner.h"

#include <QDir>

namespace mimamori {

Result<QUrl> BrainAddress::find(const QString &given, const QProcessEnvironment &environment,
                                const HomePaths &paths)
{
    if (!given.isEmpty())
        return parse(given, u"brainUrl"_s);
    const QString variable = u"BRAIN_URL"_s;
    if (const QString value = environment.value(variable); !value.isEmpty())
        return parse(value, variable);
    return fromConfig(paths.config());
}

Result<QUrl> BrainAddress::fromConfig(const QString &path)
{
    const auto text = Files::readText(path);
    if (!text)
        return Error{ErrorCode::InvalidSettings, text.error().message};
    const QString fileName = QDir::toNativeSeparators(path);
    const auto values = TomlScanner::scan(text->value_or(QString()), fileName);
    if (!values)
        return values.error();

    for (const QString &key : {u"client.brain_url"_s, u"brain.listen"_s}) {
        if (const auto value = values->constFind(key.split(u'.')); value != values->constEnd()) {
            return parse(value->string.value_or(QString()),
                         causes::atLine(fileName, value->line, key).text());
        }
    }
    return QUrl(u"http://127.0.0.1:%1"_s.arg(defaultBrainPort));
}

// The text is not quoted in the error: an address that is refused may hold a password.
Result<QUrl> BrainAddress::parse(const QString &text, const QString &origin)
{
    if (const auto url = parseServerUrl(text, defaultBrainPort))
        return reachableUrl(*url);
    return Error{ErrorCode::InvalidSettings,
                 tr("%1 is not the address of a Brain. Write it like \"127.0.0.1:8420\".").arg(origin)};
}

} // namespace mimamori
