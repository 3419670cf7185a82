#include "platform/homepaths.h"

#include <QDir>

#include <pwd.h>
#include <unistd.h>

namespace mimamori {

// QStandardPaths learnt of the state folder only in Qt 6.7.
HomePaths HomePaths::platformDefault(const QProcessEnvironment &environment)
{
    QString home = environment.value(u"HOME"_s);
    if (const passwd *account = home.isEmpty() ? ::getpwuid(::getuid()) : nullptr)
        home = QFile::decodeName(account->pw_dir);
    const auto folder = [&](const QString &variable, QLatin1StringView usual) {
        const QString chosen = environment.value(variable);
        return QDir::cleanPath((QDir::isAbsolutePath(chosen) ? chosen : home + usual) + "/mimamori"_L1);
    };
    return {folder(u"XDG_CONFIG_HOME"_s, "/.config"_L1), folder(u"XDG_STATE_HOME"_s, "/.local/state"_L1)};
}

} // namespace mimamori
