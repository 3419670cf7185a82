#include "dashboard/desktop.h"

#include "support/testing.h"

#include <csignal>

namespace mimamori::test {

Desktop::~Desktop()
{
    // Killed, it would leave its socket behind.
    if (m_server && m_server->isRunning()) {
        m_server->sendSignal(SIGTERM);
        m_server->waitForExit();
    }
}

bool Desktop::isInstalled()
{
    return !findTool(u"Xvfb"_s).isEmpty() && !findTool(u"tint2"_s).isEmpty()
           && !findTool(u"xdotool"_s).isEmpty() && !findTool(u"openbox"_s).isEmpty();
}

bool Desktop::start(Installation &home)
{
    m_server = std::make_unique<ChildProcess>(
        findTool(u"Xvfb"_s), u"-displayfd 1 -nolisten tcp -noreset -screen 0 1280x800x24"_s.split(u' '),
        home.environment);
    if (!waitUntil([this] { return m_server->output().endsWith(u'\n'); }))
        return false;
    home.environment.insert(u"DISPLAY"_s, u':' + m_server->output().trimmed());
    home.environment.insert(u"XDG_RUNTIME_DIR"_s, home.path());
    home.environment.insert(u"DBUS_SESSION_BUS_ADDRESS"_s, u"disabled:"_s);
    m_environment = home.environment;
    return true;
}

bool Desktop::startTray()
{
    // Without a window manager, tint2 waits 15 s for one.
    if (!startWindowManager())
        return false;
    m_tray = std::make_unique<ChildProcess>(
        findTool(u"tint2"_s), QStringList{u"-c"_s, sourcePath(u"tests/tools/tray.tint2rc"_s)}, m_environment);
    return waitUntil([this] { return !xdotool(u"search --onlyvisible --class tint2"_s).isEmpty(); });
}

bool Desktop::startWindowManager()
{
    m_windowManager = std::make_unique<ChildProcess>(findTool(u"openbox"_s), QStringList(), m_environment);
    return waitUntil([this] { return !xdotool(u"get_num_desktops"_s).isEmpty(); });
}

QString Desktop::xdotool(const QString &arguments) const
{
    return runToEnd(findTool(u"xdotool"_s), arguments.split(u' '), m_environment).output.trimmed();
}

QString Desktop::shownWindow() const
{
    return xdotool(u"search --onlyvisible --name ^Mimamori$"_s);
}

int Desktop::shownParts() const
{
    return static_cast<int>(xdotool(u"search --onlyvisible --class mimamori-dashboard"_s)
                                .split(u'\n', Qt::SkipEmptyParts)
                                .size());
}

} // namespace mimamori::test
