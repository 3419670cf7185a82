#include "desktop/autostart.h"

#include "platform/files.h"
#include "platform/homepaths.h"

#include <QDir>

namespace mimamori {
namespace {

QString entryPath(const QProcessEnvironment &environment)
{
    const QString chosen = environment.value(u"XDG_CONFIG_HOME"_s);
    const QString folder = QDir::isAbsolutePath(chosen)
                               ? chosen
                               : environment.value(u"HOME"_s, QDir::homePath()) + "/.config"_L1;
    return folder + "/autostart/mimamori-dashboard.desktop"_L1;
}

/// An Exec line is unescaped twice: as a value of the file, and then as a command line.
QString quoteArgument(QString argument)
{
    for (const QChar special : QStringView(u"\\\"`$"))
        argument.replace(special, u"\\"_s + special);
    argument.replace(u'\\', "\\\\"_L1).replace(u'\n', "\\n"_L1).replace(u'%', "%%"_L1);
    return u'"' + argument + u'"';
}

} // namespace

bool Autostart::isEnabled() const
{
    // A desktop's own settings switch an entry off by adding one of these lines.
    const auto entry = Files::read(entryPath(m_environment));
    const QByteArray content = entry ? entry->value_or(QByteArray()) : QByteArray();
    return !content.isEmpty() && !content.contains("\nHidden=true")
           && !content.contains("\nX-GNOME-Autostart-enabled=false");
}

Result<> Autostart::setEnabled(bool isEnabled) const
{
    const QString path = entryPath(m_environment);
    if (!isEnabled) {
        QFile file(path);
        return !file.exists() || file.remove() ? Result<>() : Files::writeError(path, file.errorString());
    }
    QString command = quoteArgument(QCoreApplication::applicationFilePath()) + " --tray"_L1;
    if (const QString home = m_environment.value(homeVariable); !home.isEmpty())
        command += " --home "_L1 + quoteArgument(QDir(home).absolutePath());
    if (auto made = Files::makeFolder(QFileInfo(path).absolutePath()); !made)
        return made;
    return Files::replace(path, "[Desktop Entry]\nType=Application\nName=Mimamori\nTerminal=false\nExec="
                                    + command.toUtf8() + '\n');
}

} // namespace mimamori
