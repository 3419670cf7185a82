#include "mcp/transport.h"

#include "mcp/httptransport.h"
#include "mcp/stdiotransport.h"
#include "platform/files.h"
#include "protocol/causes/mcp.h"

#include <QDir>

namespace mimamori::mcp {
namespace {

// The cause names the setting and not its value, which may be the secret itself, pasted by mistake.
Result<QString> readSecret(const QString &path, const QString &setting)
{
    const auto text = Files::readText(path);
    const QString secret = text ? text->value_or(QString()).trimmed() : QString();
    if (secret.isEmpty() || std::ranges::any_of(secret, [](QChar character) { return character < u' '; }))
        return Error::of(ErrorCode::Failed, causes::mcpSecretUnusable(setting));
    return secret;
}

} // namespace

Result<Transport *> Transport::open(const McpSettings &settings, const ToolSurroundings &surroundings,
                                    QObject *owner)
{
    const QDir folder(surroundings.folder);
    if (settings.command.isEmpty()) {
        const auto key = settings.apiKeyFile.isEmpty()
                             ? QString()
                             : readSecret(folder.filePath(settings.apiKeyFile), u"api_key_file"_s);
        if (!key)
            return key.error();
        return new HttpTransport(settings.url, key->toUtf8(), owner);
    }
    ToolSurroundings own = surroundings;
    QStringList secrets;
    for (const auto &[variable, value] : settings.environment.asKeyValueRange())
        own.environment.insert(variable, value);
    for (const auto &[variable, file] : settings.environmentFiles.asKeyValueRange()) {
        const auto secret = readSecret(folder.filePath(file), "env_files."_L1 + variable);
        if (!secret)
            return secret.error();
        own.environment.insert(variable, secrets.emplace_back(*secret));
    }
    return new StdioTransport(settings.command, own, secrets, owner);
}

} // namespace mimamori::mcp
