#pragma once

#include "feed/actions.h"
#include "look/icons.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace mimamori {

/// The tray icon and its menu. Where there is no tray it shows nothing, until one appears.
class Tray : public QSystemTrayIcon
{
    Q_OBJECT

public:
    Tray(const Feed &feed, Actions &actions);

    [[nodiscard]] static TrayState stateOf(const Feed &feed);

Q_SIGNALS:
    void openRequested();

private:
    void refresh();
    void listModels();
    void showGpuOffers();
    /// Of those that are loaded, and not being unloaded yet.
    [[nodiscard]] QList<Action> unloads() const;
    [[nodiscard]] QString brainLine() const;
    [[nodiscard]] QString toolTipText() const;

    const Feed &m_feed;
    Actions &m_actions;
    QMenu m_menu;
    QAction *m_verdict = nullptr;
    QAction *m_brain = nullptr;
    QAction *m_switch = nullptr;
    QAction *m_afterModels = nullptr;
    QMenu *m_reserve = nullptr;
    QAction *m_release = nullptr;
    QAction *m_unloadAll = nullptr;
    QMap<QString, QAction *> m_unloads;
    std::optional<std::pair<TrayState, bool>> m_drawn;
};

} // namespace mimamori
