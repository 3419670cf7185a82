#pragma once

#include "support/installation.h"

namespace mimamori::test {

/// An X server of its own, with a tray in its top left corner and a window manager if asked for.
class Desktop
{
public:
    Desktop() = default;
    ~Desktop();
    Q_DISABLE_COPY_MOVE(Desktop)

    [[nodiscard]] static bool isInstalled();

    /// Makes it the installation's display.
    [[nodiscard]] bool start(Installation &home);
    [[nodiscard]] bool startTray();

    /// Runs xdotool, and gives what it printed.
    QString xdotool(const QString &arguments) const;
    /// The id of the dashboard's window while it is shown, or an empty string.
    [[nodiscard]] QString shownWindow() const;
    /// How many of its window, its tray icon and its menus are shown.
    [[nodiscard]] int shownParts() const;

private:
    [[nodiscard]] bool startWindowManager();

    QProcessEnvironment m_environment;
    std::unique_ptr<ChildProcess> m_server;
    std::unique_ptr<ChildProcess> m_tray;
    std::unique_ptr<ChildProcess> m_windowManager;
};

} // namespace mimamori::test
