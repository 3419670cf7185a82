#include "settings/initialize.h"

#include "access/tokenstore.h"
#include "platform/files.h"

namespace mimamori {

Result<QStringList> initializeHome(const HomePaths &paths, const QProcessEnvironment &environment)
{
    if (const auto folder = Files::makeFolder(paths.stateFolder); !folder)
        return folder.error();

    QList<std::pair<QString, QByteArray>> wanted{{paths.config(), configTemplate().toUtf8()}};
    for (const Role role : allValues<Role>()) {
        // A token that the environment gives, or points to, is somebody else's to make.
        if (const QString file = TokenSource(role, environment, paths).file();
            file.startsWith(paths.tokens() + u'/'))
            wanted.append({file, TokenStore::generate()});
    }

    QStringList created;
    for (const auto &[path, content] : std::as_const(wanted)) {
        const auto isNew = Files::create(path, content);
        if (!isNew)
            return isNew.error();
        if (*isNew)
            created.append(path);
    }
    return created;
}

QString configTemplate()
{
    return uR"(# Mimamori's settings. The lines that begin with "#" show the defaults; docs/settings.md has every key.
version = 1
# language = "auto"              # auto, en, ja

[brain]
# listen = "127.0.0.1:8420"      # "0.0.0.0:8420" lets other hosts in
# allowed_origins = []           # origins of browser UIs

[web]
# listen = "127.0.0.1:8421"

[providers.local]
# url = "http://127.0.0.1:11434" # default: OLLAMA_HOST

[agents.default]
# model = "NAME"                 # default: Ollama's only chat model
# think = false                  # or true, "low", "medium", "high"; default: as the model likes
tell_time = true                 # the model is told the local date and time
)"_s;
}

} // namespace mimamori
