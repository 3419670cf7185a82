#include "platform/homepaths.h"

#include <QDir>

namespace mimamori {

HomePaths HomePaths::fromEnvironment(const QProcessEnvironment &environment)
{
    const QString home = environment.value(homeVariable);
    return home.isEmpty() ? platformDefault(environment) : inFolder(home);
}

HomePaths HomePaths::inFolder(const QString &folder)
{
    const QString absolute = QDir(folder).absolutePath();
    return {absolute, absolute};
}

} // namespace mimamori
