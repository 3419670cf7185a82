#pragma once

#include "desktop/autostart.h"
#include "desktop/tray.h"
#include "panels/connectionswitcher.h"

#include <QMainWindow>
#include <QSettings>

namespace mimamori {

class UiTable;

/// Puts the dashboard together: one feed, and the panels and the tray icon that show it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(const HomePaths &paths, const QProcessEnvironment &environment);
    ~MainWindow() override;

    void bringToFront();
    [[nodiscard]] const Feed &feed() const { return m_feed; }
    [[nodiscard]] const Tray &tray() const { return m_tray; }

protected:
    bool event(QEvent *event) override;

private:
    [[nodiscard]] QWidget *makeContent();
    [[nodiscard]] QWidget *makeOverview();
    [[nodiscard]] QWidget *makeSpanChooser(UiTable *table);
    [[nodiscard]] QMenu *makeMenu();
    void addAppearanceMenu(QMenu &menu);
    [[nodiscard]] Appearance appearance() const;
    void applyTheme();
    void report(const Look &outcome);

    QSettings m_preferences;
    Autostart m_autostart;
    Feed m_feed;
    Actions m_actions{m_feed, this};
    Tray m_tray{m_feed, m_actions};
    ConnectionSwitcher *m_switcher;
    QPushButton *m_menuButton = makeButton(u"menu"_s, {});
    Notice *m_report = new Notice(u"report"_s);
    QTimer m_reportExpiry;
};

} // namespace mimamori
