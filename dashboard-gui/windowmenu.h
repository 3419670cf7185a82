#pragma once

#include "desktop/autostart.h"
#include "panels/connectionswitcher.h"
#include "preferences.h"

#include <QMenu>

namespace mimamori {

/// The menu behind the button at the window's top right.
class WindowMenu : public QMenu
{
    Q_OBJECT

public:
    WindowMenu(const Feed &feed, ConnectionSwitcher &switcher, Preferences &preferences,
               const HomePaths &paths, const QProcessEnvironment &environment, QWidget *window);

Q_SIGNALS:
    void failed(const mimamori::Error &error);
    void reported(const mimamori::Look &outcome);
    void appearanceChanged();
    void languageChanged();

private:
    void addPlace(const QString &text, const std::function<Result<QUrl>()> &find);
    void addAutostart();
    template <typename Value, typename Choose>
    void addChoice(const QString &title, const QList<std::pair<Value, QString>> &options, Value current,
                   const Choose &choose);
    void showAbout(const HomePaths &paths);

    Autostart m_autostart;
};

} // namespace mimamori
