#pragma once

#include "desktop/tray.h"
#include "firstday/firstdaypanel.h"
#include "panels/overviewpanel.h"
#include "panels/verdictview.h"

#include <QMainWindow>

namespace mimamori {

/// Puts the dashboard together: one feed, and the views and the tray icon that show it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(const HomePaths &paths, const QProcessEnvironment &environment);
    ~MainWindow() override;

    void bringToFront();
    [[nodiscard]] const Feed &feed() const { return m_feed; }
    [[nodiscard]] const Tray &tray() const { return m_tray; }

Q_SIGNALS:
    /// Its texts are set once, so it takes a new window.
    void languageChanged();

protected:
    bool event(QEvent *event) override;
    bool focusNextPrevChild(bool isForward) override;

private:
    [[nodiscard]] QWidget *makeContent();
    void addViews(QVBoxLayout *column);
    void showCurrentView();
    void applyTheme();
    void report(const Look &outcome);
    void reportFailure(const Error &error);

    Preferences m_preferences;
    Feed m_feed;
    Actions m_actions{m_feed, this};
    Tray m_tray{m_feed, m_actions};
    ConnectionSwitcher *m_switcher;
    FirstDayPanel *m_firstDay;
    VerdictView *m_verdict = new VerdictView(m_feed);
    QTabBar *m_tabs = makeTabs(u"views"_s);
    QWidgetList m_views; ///< One for each tab.
    QPushButton *m_menuButton = makeButton(u"menu"_s, {});
    Notice *m_report = new Notice(u"report"_s);
    QTimer m_reportExpiry;
};

} // namespace mimamori
