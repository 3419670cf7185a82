#include "desktop/autostart.h"
#include "platform/api_windows.h"
#include "platform/homepaths.h"
#include "platform/loginentry_windows.h"

#include <QCoreApplication>

namespace mimamori {
namespace {

win::LoginEntry entry()
{
    return {u"Mimamori dashboard"_s};
}

} // namespace

bool Autostart::isEnabled() const
{
    return entry().isEnabled();
}

Result<> Autostart::setEnabled(bool isEnabled) const
{
    QStringList command{win::nativePath(QCoreApplication::applicationFilePath()), u"--tray"_s};
    if (const QString home = m_environment.value(homeVariable); !home.isEmpty())
        command << u"--home"_s << win::nativePath(home);
    return isEnabled ? entry().enable(command) : entry().remove();
}

} // namespace mimamori
