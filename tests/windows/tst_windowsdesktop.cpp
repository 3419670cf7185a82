#include "connections/tokenvault.h"
#include "desktop/autostart.h"
#include "platform/api_windows.h"
#include "platform/desktop.h"
#include "platform/filelock.h"
#include "support/installation.h"
#include "support/testing.h"

#include <QSettings>

using namespace mimamori;
using namespace mimamori::test;

namespace {

template <typename T, typename Begin>
Result<T> outcomeOf(Begin begin)
{
    std::optional<Result<T>> outcome;
    begin([&](const Result<T> &result) { outcome = result; });
    return waitUntil([&] { return outcome.has_value(); }) ? *outcome : Error{.message = u"No answer"_s};
}

} // namespace

class WindowsDesktopTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void tokenOutlivesTheRunInTheCredentialManager()
    {
        const QString id = QUuid::createUuid().toString(QUuid::Id128);
        TokenVault first;
        TokenVault later;
        const auto read = [&] {
            return outcomeOf<QByteArray>([&](const auto &done) { later.read(id, done); });
        };
        VERIFY_OK(
            outcomeOf<std::monostate>([&](const auto &done) { first.write(id, "0123456789abcdef", done); }));
        QCOMPARE(read(), Result("0123456789abcdef"_ba));
        VERIFY_OK(outcomeOf<std::monostate>([&](const auto &done) { first.remove(id, done); }));
        QCOMPARE(read(), Result(QByteArray()));
    }

    void startAtLoginFollowsTaskManager()
    {
        const QString explorer = u"HKEY_CURRENT_USER\\Software\\Microsoft\\Windows\\CurrentVersion"_s;
        const QString name = u"Mimamori dashboard"_s;
        const auto command = [&] {
            return QSettings(explorer + "\\Run"_L1, QSettings::NativeFormat).value(name).toString();
        };
        REQUIRE(command().isEmpty(), "This user's own dashboard starts at login, and is left alone.");
        QProcessEnvironment environment;
        environment.insert(homeVariable, u"C:/居間 home"_s);
        const Autostart autostart(environment);

        VERIFY_OK(autostart.setEnabled(true));
        QVERIFY(autostart.isEnabled());
        VERIFY_CONTAINS(command(), u" --tray --home \"C:\\居間 home\""_s);

        const std::array<BYTE, 12> switchedOff{3};
        ::RegSetKeyValueW(HKEY_CURRENT_USER,
                          L"Software\\Microsoft\\Windows\\CurrentVersion\\Explorer\\StartupApproved\\Run",
                          win::wide(name), REG_BINARY, switchedOff.data(), switchedOff.size());
        QVERIFY(!autostart.isEnabled());
        VERIFY_OK(autostart.setEnabled(true));
        QVERIFY(autostart.isEnabled());

        VERIFY_OK(autostart.setEnabled(false));
        QVERIFY(!autostart.isEnabled() && command().isEmpty());
    }

    void secondLaunchRaisesTheFirstAndQuitEndsIt()
    {
        const Installation home;
        const auto first = home.spawn(u"mimamori-dashboard"_s);
        EVENTUALLY(FileLock::holder(dashboardLockPath(HomePaths::inFolder(home.path())))
                   == Result(std::optional(first->pid())));
        QCOMPARE(home.spawn(u"mimamori-dashboard"_s)->waitForExit(), ExitDone);
        QVERIFY(first->isRunning());
        QCOMPARE(home.spawn(u"mimamori-dashboard"_s, {u"--quit"_s})->waitForExit(), ExitDone);
        QCOMPARE(first->waitForExit(), ExitDone);
    }
};

QTEST_GUILESS_MAIN(WindowsDesktopTest)
#include "tst_windowsdesktop.moc"
