#pragma once

#include "look/steadybutton.h"
#include "mainwindow.h"
#include "support/installation.h"
#include "support/testing.h"
#include "table/uitable.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>

namespace mimamori::test {

/// Before the QApplication is made.
inline void keepAwayFromTheDesktop()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Away from the developer's own keychain and tray too.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
}

/// The window on an installation, as its operator sees and works it.
struct Operator
{
    MainWindow window;
    UiTable &targets = *window.findChild<UiTable *>(u"targets"_s);
    UiTable &unregistered = *window.findChild<UiTable *>(u"unregistered"_s);
    QAbstractItemModelTester targetsTester{targets.model()};
    QAbstractItemModelTester unregisteredTester{unregistered.model()};

    explicit Operator(const Installation &home)
        : window(HomePaths::fromEnvironment(home.environment), home.environment)
    {
        window.resize(1180, 760);
        window.show();
    }

    template <typename Widget>
    [[nodiscard]] Widget *shown(const char *name) const
    {
        const auto all = window.findChildren<Widget *>(QString::fromLatin1(name));
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    [[nodiscard]] bool sees(const QString &text) const
    {
        return std::ranges::any_of(window.findChildren<QLabel *>(), [&](const QLabel *label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    [[nodiscard]] bool click(const char *name) const
    {
        const auto takesClicks = [&] {
            const auto *button = shown<QPushButton>(name);
            const auto *steady = dynamic_cast<const SteadyButton *>(button);
            return button && button->isEnabled() && (!steady || steady->isSettled());
        };
        if (!waitUntil(takesClicks))
            return false;
        QTest::mouseClick(shown<QPushButton>(name), Qt::LeftButton);
        return true;
    }

    [[nodiscard]] bool chooseTab(const char *name, int place) const
    {
        if (!waitUntil([&] { return shown<QTabBar>(name) && shown<QTabBar>(name)->isEnabled(); }))
            return false;
        QTest::mouseClick(shown<QTabBar>(name), Qt::LeftButton, {},
                          shown<QTabBar>(name)->tabRect(place).center());
        return shown<QTabBar>(name)->currentIndex() == place;
    }
    [[nodiscard]] bool showDevices() const { return chooseTab("views", 2); }

    [[nodiscard]] bool showsNoMarkup() const
    {
        return std::ranges::all_of(window.findChildren<QLabel *>(),
                                   [](const QLabel *label) { return label->textFormat() == Qt::PlainText; });
    }

    void click(ActionKind button) const
    {
        QCoreApplication::processEvents();
        QTest::mouseClick(unregistered.viewport(), Qt::LeftButton, {},
                          unregistered.buttonRect(button, unregistered.model()->index(0, 0)).center());
    }

    /// From the menu that is open.
    [[nodiscard]] static bool choose(const QString &start)
    {
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        for (QAction *action : menu ? menu->actions() : QList<QAction *>()) {
            if (action->text().startsWith(start) && action->isEnabled()) {
                // From Qt 6.8, a menu ignores a click unless the pointer has travelled since it opened.
                const QPoint place = menu->actionGeometry(action).center();
                for (int step = 10; step >= 0; --step) {
                    const QPoint passing = place + QPoint(step, 0);
                    QMouseEvent move(QEvent::MouseMove, passing, menu->mapToGlobal(passing), Qt::NoButton, {},
                                     {});
                    QCoreApplication::sendEvent(menu, &move);
                }
                QTest::mouseClick(menu, Qt::LeftButton, {}, place);
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool chooseFor(const QModelIndex &row, const QString &start) const
    {
        targets.setCurrentIndex(row);
        QTest::keyClick(&targets, Qt::Key_Return);
        return choose(start);
    }

    /// In the connection dialog.
    [[nodiscard]] bool enter(const QString &address, const QByteArray &token) const
    {
        if (!chooseTab("ways", 1))
            return false;
        for (const auto &[name, text] :
             {std::pair("address", address), {"token", QString::fromLatin1(token)}}) {
            auto *field = shown<QLineEdit>(name);
            if (!field)
                return false;
            field->clear();
            QTest::keyClicks(field, text);
        }
        return click("save");
    }

    [[nodiscard]] QModelIndex target(int row, int column = UiColumns::State) const
    {
        return targets.model()->index(row, column);
    }
    [[nodiscard]] QString cell(int row, int column) const { return target(row, column).data().toString(); }
    [[nodiscard]] TrayState trayState() const { return Tray::stateOf(window.feed()); }
};

/// A computer on which Mimamori has never run.
struct Elsewhere : Installation
{
    Elsewhere() { environment.insert(homeVariable, path(u"fresh"_s)); }
};

inline Heartbeat addTarget(const Installation &home, const QString &kind,
                           const QString &host = u"living-pc"_s)
{
    const Heartbeat heartbeat = heartbeatOf(kind, host);
    home.send(heartbeat);
    home.registerTarget(heartbeat.key);
    return heartbeat;
}

} // namespace mimamori::test
