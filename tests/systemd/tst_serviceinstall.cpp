#include "account.h"
#include "support/powershell.h"

#include <QDir>
#include <QRegularExpression>

using namespace mimamori;
using namespace mimamori::test;

#define SUCCEEDS(finished)                                                                                   \
    do {                                                                                                     \
        const Finished outcome = (finished);                                                                 \
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.output + outcome.errors));                        \
    } while (false)

class ServiceInstallTest : public QObject
{
    Q_OBJECT

    std::optional<Account> account;

    QString activeState(const QString &unit) const { return account->property(unit, u"ActiveState"_s); }
    static bool hasUnit(const QString &unit) { return QFileInfo::exists(Account::unitPath(unit)); }

private Q_SLOTS:
    void initTestCase() { REQUIRE_SYSTEMD(); }
    void init() { account.emplace(); }
    void cleanup() { account.reset(); }

    void unitsTakeOverFromDetachedServersAndLeaveTheDataBehind()
    {
        SUCCEEDS(account->run(u"up"_s));
        QCOMPARE(account->service().backend, "process"_L1);
        const Heartbeat voice = heartbeatOf(u"voice"_s);
        account->send(voice);
        QCOMPARE(account->registerTarget(voice.key).status, 200);

        SUCCEEDS(account->run(u"service install"_s));
        QCOMPARE(account->service().backend, "systemd-user"_L1);
        for (const QString &unit : {brainUnit, webUnit}) {
            QCOMPARE(activeState(unit), "active"_L1);
            QCOMPARE(account->property(unit, u"UnitFileState"_s), "enabled"_L1);
            for (const Role role : allValues<Role>())
                QVERIFY(!readFile(Account::unitPath(unit)).contains(account->token(role)));
        }
        const qint64 pid = account->mainPid(brainUnit);
        SUCCEEDS(account->run(u"service install"_s));
        QCOMPARE(account->mainPid(brainUnit), pid);

        SUCCEEDS(account->run(u"down"_s));
        QCOMPARE(activeState(brainUnit) + u' ' + activeState(webUnit), "inactive inactive"_L1);
        SUCCEEDS(account->run(u"up"_s));
        QCOMPARE(activeState(brainUnit) + u' ' + activeState(webUnit), "active active"_L1);

        SUCCEEDS(account->run(u"service uninstall"_s));
        QCOMPARE(account->property(webUnit, u"LoadState"_s), "not-found"_L1);
        QCOMPARE(account->service().state, ServiceState::Stopped);
        SUCCEEDS(account->run(u"up"_s));
        QCOMPARE(account->service().backend, "process"_L1);
        QCOMPARE(account->status().targets.size(), 1);
        QVERIFY(account->audited().contains("admin service.install accepted"_L1));
        QVERIFY(account->audited().contains("admin service.uninstall accepted"_L1));
    }

    void aDryRunShowsTheUnitsAndChangesNothing()
    {
        VERIFY_CONTAINS(account->run(u"service install --dry-run"_s).output, "Type=notify"_L1);
        QVERIFY(!hasUnit(brainUnit));
        QCOMPARE(account->audited(), QStringList());

        SUCCEEDS(account->run(u"service install"_s));
        VERIFY_CONTAINS(account->run(u"service uninstall --dry-run"_s).output, "will be stopped"_L1);
        QCOMPARE(activeState(brainUnit), "active"_L1);
    }

    void aPackagesUnitsAgreeWithTheWrittenOnesAndCountOnceEnabled()
    {
        const auto linesOf = [](const QString &path, const QString &pattern) {
            return QString::fromUtf8(readFile(path)).split(u'\n').filter(QRegularExpression(pattern));
        };
        const QString whereThingsAre = u"^(ExecStart|Environment)="_s;
        const QString behaviour = u"^(?!ExecStart|Environment|Documentation|ConditionUser)\\w+="_s;
        QDir vendorFolder(u"/run/home/.local/share/systemd/user"_s);
        const auto removal = qScopeGuard([&] { vendorFolder.removeRecursively(); });

        SUCCEEDS(account->run(u"service install"_s));
        for (const QString &unit : {brainUnit, webUnit}) {
            const QString shipped = QCoreApplication::applicationDirPath() + u'/' + unit;
            const QString written = Account::unitPath(unit);
            QCOMPARE(linesOf(shipped, behaviour), linesOf(written, behaviour));
            writeFile(vendorFolder.filePath(unit),
                      readFile(shipped) + "[Service]\nExecStart=\n"
                          + linesOf(written, whereThingsAre).join(u'\n').toUtf8());
        }
        SUCCEEDS(account->run(u"service uninstall"_s));
        QCOMPARE(account->service().backend, "process"_L1);

        SUCCEEDS(account->systemctl(u"enable mimamori-brain mimamori-web"_s));
        SUCCEEDS(account->run(u"up"_s));
        QCOMPARE(account->service().backend, "systemd-user"_L1);
        QCOMPARE(activeState(brainUnit) + u' ' + activeState(webUnit), "active active"_L1);
        VERIFY_CONTAINS(account->run(u"service install"_s).errors, "is left alone"_L1);
    }

    void aUiGetsItsArgumentsAsTypedAndItsOutputIsKept()
    {
        SUCCEEDS(account->run(u"service install"_s));
        const QString kind = uniqueKind(u"voice"_s);
        const QStringList typed{u"two words"_s, u"100%h"_s, u"$HOME"_s, u"${HOME}"_s,
                                u"a\"b'c\\n"_s, u";"_s,     u""_s,      u"見\n守"_s};
        SUCCEEDS(account->run(QProcess::splitCommand(u"service install -- run --kind %1 -- sh -c"_s.arg(kind))
                              << u"printf '[%s]' \"$@\"; exec sleep infinity"_s << u"sh"_s << typed));
        const QString output = account->path(u"logs/ui-%1.log"_s.arg(kind));
        EVENTUALLY(QString::fromUtf8(readFile(output)).contains(u'[' + typed.join("]["_L1) + u']'));
        EVENTUALLY_EQUAL(account->processes(kind).size(), 1);

        const QString unit = u"mimamori-ui-%1.service"_s.arg(kind);
        QCOMPARE(account->requestExit(account->processes(kind).constFirst().id).status, 200);
        EVENTUALLY_EQUAL(activeState(unit), "inactive"_L1);

        SUCCEEDS(account->run("service uninstall -- run --kind "_L1 + kind));
        QVERIFY(!hasUnit(unit));
        QVERIFY(hasUnit(brainUnit));
        QVERIFY(QFileInfo::exists(output));
    }

    void aUiThatSystemdKeepsRestartingIsACrashLoopAndItsStopIsNoCrash()
    {
        SUCCEEDS(account->run(u"service install"_s));
        const QString kind = uniqueKind(u"voice"_s);
        const QString flag = account->path(u"crash"_s);
        SUCCEEDS(account->run(QProcess::splitCommand(u"service install -- run --kind %1 -- sh -c"_s.arg(kind))
                              << u"trap 'exit 7' TERM; until [ -e \"$0\" ]; do sleep 0.1; done; exit 1"_s
                              << flag));
        EVENTUALLY_EQUAL(account->processes(kind).size(), 1);
        SUCCEEDS(account->run("register "_L1 + kind));
        const auto target = [&] { return account->status().targets.value(0); };
        writeFile(flag, {});
        EVENTUALLY(target().crashLoop);
        QVERIFY(QFile::remove(flag));
        EVENTUALLY_EQUAL(account->targetState(kind), "running"_L1);
        const int crashes = target().crashes;

        SUCCEEDS(account->run("service uninstall -- run --kind "_L1 + kind));
        EVENTUALLY_EQUAL(account->targetState(kind), "not_running"_L1);
        QCOMPARE(target().crashes, crashes);
    }

    void anotherHomeLeavesTheUnitsAlone()
    {
        const QString awkward = account->path(u"my \"home\" 100%h $HOME"_s);
        writeFile(awkward + "/config.toml"_L1, readFile(account->path(u"config.toml"_s)));
        SUCCEEDS(account->run(QStringList{u"service"_s, u"install"_s, u"--home"_s, awkward}));
        QVERIFY(QFileInfo::exists(awkward + "/brain.lock"_L1));
        VERIFY_CONTAINS(account->run(QStringList{u"status"_s, u"--json"_s, u"--home"_s, awkward}).output,
                        "systemd-user"_L1);

        QCOMPARE(account->service().backend, "process"_L1);
        SUCCEEDS(account->run(u"down"_s));
        VERIFY_CONTAINS(account->run(u"service install"_s).errors, "serves another home"_L1);
        VERIFY_CONTAINS(account->run(u"service uninstall"_s).errors, "serves another home"_L1);
        QCOMPARE(activeState(brainUnit) + u' ' + activeState(webUnit), "active active"_L1);
    }

    void aHandWrittenUnitIsLeftAlone()
    {
        const QByteArray own = "[Service]\nExecStart=mimamori-brain --home=" + account->path().toUtf8();
        account->define(brainUnit, own);
        VERIFY_CONTAINS(account->run(u"service install"_s).errors, "left alone"_L1);
        QCOMPARE(readFile(Account::unitPath(brainUnit)), own);
    }

    void withoutABusInstallingIsRefusedButUninstallingWorks()
    {
        SUCCEEDS(account->run(u"service install"_s));
        account->environment.insert(u"XDG_RUNTIME_DIR"_s, account->path());
        VERIFY_CONTAINS(account->run(u"service uninstall"_s).errors, "may still be running"_L1);
        VERIFY_CONTAINS(account->run(u"service install"_s).errors, "systemd=true"_L1);
        QVERIFY(!hasUnit(brainUnit));
    }

    void stepsThatCannotBeTakenArePrinted()
    {
        account->environment.insert(u"PATH"_s, account->path());
        QVERIFY(!account->run(u"service install"_s).output.contains("enable-linger"_L1));
        VERIFY_CONTAINS(account->run(u"service install --at boot"_s).output,
                        "sudo loginctl enable-linger"_L1);

        account->environment.insert(u"WSL_DISTRO_NAME"_s, u"Ubuntu-24.04"_s);
        const QString printed = account->run(u"service install"_s).output;
        VERIFY_CONTAINS(printed, "sudo loginctl enable-linger"_L1);
        VERIFY_CONTAINS(printed, "wsl.exe -d Ubuntu-24.04 --exec sleep infinity"_L1);
        VERIFY_CONTAINS(account->run(u"service uninstall"_s).output, "Unregister-ScheduledTask"_L1);
    }

    void theLogonTaskMeetsARealPowerShell()
    {
        REQUIRE(PowerShell::isInstalled(), "PowerShell is not installed");
        const PowerShell shell;
        shell.putOnPath(account->environment);
        const auto registration = [](const QString &distro) {
            return QStringList{u"register Mimamori WSL %1|at the logon of pc\\山田 o'neil $x|conhost.exe "
                               u"--headless wsl.exe -d %1 "
                               "--exec sleep infinity|limit 00:00:00"_s.arg(distro),
                               "start Mimamori WSL "_L1 + distro};
        };
        account->environment.insert(u"WSL_DISTRO_NAME"_s, u"Ubuntu-26.04"_s);
        VERIFY_CONTAINS(account->run(u"service install"_s).output, "keeps WSL running"_L1);
        QCOMPARE(shell.takeCalls(), registration(u"Ubuntu-26.04"_s));
        VERIFY_CONTAINS(account->run(u"service uninstall"_s).output, "Removed the Windows logon task"_L1);
        QCOMPARE(shell.takeCalls(), {u"unregister Mimamori WSL Ubuntu-26.04"_s});

        // A name that could break out of its quotes is left for the operator to fill in.
        account->environment.insert(u"WSL_DISTRO_NAME"_s, u"a’; netsh x; ‘b 'c'"_s);
        const QString printed = account->run(u"service install"_s).output;
        QCOMPARE(shell.takeCalls(), QStringList());
        QCOMPARE(shell.run(printed.split(u'\n').filter(u"Register-ScheduledTask"_s).value(0)).exitCode, 0);
        QCOMPARE(shell.takeCalls(), registration(u"DISTRO"_s));
    }

    void aTokenThatOnlyTheShellHasIsRefused()
    {
        account->environment.insert(u"BRAIN_VIEW_TOKEN"_s, u"only-in-this-shell-0123"_s);
        const Finished refused = account->run(u"service install"_s);
        VERIFY_CONTAINS(refused.errors, "BRAIN_VIEW_TOKEN"_L1);
        QVERIFY(!refused.errors.contains("only-in-this-shell"_L1));
        QVERIFY(!hasUnit(brainUnit));
    }

    void badUsage_data()
    {
        QTest::addColumn<QString>("remedy");
        QTest::newRow("service") << u"\"install\" or \"uninstall\""_s;
        QTest::newRow("service install python3") << u"-- run"_s;
        QTest::newRow("service install --at noon") << u"login or boot"_s;
        QTest::newRow("service install -- run -- true") << u"--kind voice"_s;
        QTest::newRow("service install -- run --kind voice") << u"--probe URL"_s;
        QTest::newRow("service install -- run --kind ../voice -- true") << u"unit's name"_s;
    }
    void badUsage()
    {
        QFETCH(QString, remedy);
        const Finished refused = account->run(QString::fromUtf8(QTest::currentDataTag()));
        VERIFY_CONTAINS(refused.errors, remedy);
        QCOMPARE(refused.exitCode, 2);
    }

    void rootIsRefused()
    {
        const Finished refused =
            runToEnd(findTool(u"unshare"_s),
                     {u"--map-root-user"_s, QCoreApplication::applicationDirPath() + "/mimamori"_L1,
                      u"service"_s, u"install"_s},
                     account->environment);
        REQUIRE(!refused.errors.startsWith("unshare"_L1), "Posing as root takes user namespaces.");
        VERIFY_CONTAINS(refused.errors, "without sudo"_L1);
        QVERIFY(!hasUnit(brainUnit));
    }
};

QTEST_GUILESS_MAIN(ServiceInstallTest)
#include "tst_serviceinstall.moc"
