#include "account.h"
#include "control/servicemanager.h"
#include "platform/filelock.h"
#include "support/rawconnection.h"
#include "support/scriptedollama.h"

#include <QTcpServer>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

class SystemdServiceTest : public QObject
{
    Q_OBJECT

    std::optional<Account> account;
    std::unique_ptr<ServiceManager> manager;
    /// As a dashboard has it: read only when a change is announced.
    ServiceStatus shown;

    void watch(ServiceBackend backend)
    {
        Settings settings;
        settings.serviceBackend = backend;
        shown = {};
        manager =
            ServiceManager::forBrain(settings, HomePaths::inFolder(account->path()), account->environment);
        const auto read = [this] { manager->readStatus([this](const ServiceStatus &now) { shown = now; }); };
        connect(manager.get(), &ServiceManager::changed, this, read);
        manager->setWatching(true);
        read();
    }

    QString state() const { return wireName(shown.state); }

    Result<> ask(void (ServiceManager::*request)(const Callback<> &)) const
    {
        const auto answer = std::make_shared<std::optional<Result<>>>();
        (*manager.*request)([answer](const Result<> &taken) { *answer = taken; });
        return waitUntil([&] { return answer->has_value(); }) ? **answer
                                                              : Error{ErrorCode::Failed, u"no answer"_s};
    }

    void installBrain(const QByteArray &overrides = {})
    {
        writeFile(Account::unitPath(brainUnit + ".d/test.conf"_L1), "[Service]\n" + overrides);
        const Finished installed = account->run(u"service install"_s);
        QVERIFY2(installed.exitCode == 0, qPrintable(installed.errors));
        watch(ServiceBackend::Auto);
        EVENTUALLY_EQUAL(state(), "running"_L1);
    }

private Q_SLOTS:
    void initTestCase() { REQUIRE_SYSTEMD(); }
    void init() { account.emplace(); }
    void cleanup()
    {
        manager.reset();
        account.reset();
    }

    void everyStepOfAStartAndAStopIsAnnounced_data()
    {
        QTest::addColumn<ServiceBackend>("backend");
        QTest::newRow("user unit") << ServiceBackend::SystemdUser;
        QTest::newRow("through the system bus's address") << ServiceBackend::SystemdSystem;
    }
    void everyStepOfAStartAndAStopIsAnnounced()
    {
        QFETCH(ServiceBackend, backend);
        if (backend == ServiceBackend::SystemdSystem) {
            account->environment.insert(u"DBUS_SYSTEM_BUS_ADDRESS"_s,
                                        qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"));
            account->environment.insert(u"XDG_RUNTIME_DIR"_s, account->path());
        }
        const auto gate = [&](const QString &name) {
            return "sh -c 'until test -e " + account->path(name).toUtf8() + "; do sleep .02; done'\n";
        };
        account->define(brainUnit, "[Service]\nExecStart=sleep infinity\nExecStartPre=" + gate(u"go"_s)
                                       + "ExecStop=" + gate(u"end"_s));
        watch(backend);
        EVENTUALLY_EQUAL(state(), "stopped"_L1);
        QCOMPARE(shown.backend, wireName(backend));

        VERIFY_OK(ask(&ServiceManager::start));
        EVENTUALLY_EQUAL(state(), "starting"_L1);
        writeFile(account->path(u"go"_s), {});
        EVENTUALLY_EQUAL(state(), "running"_L1);
        VERIFY_OK(ask(&ServiceManager::stop));
        EVENTUALLY_EQUAL(state(), "stopping"_L1);
        writeFile(account->path(u"end"_s), {});
        EVENTUALLY_EQUAL(state(), "stopped"_L1);
    }

    void aUnitThatCannotBeLoadedIsNotInstalled()
    {
        watch(ServiceBackend::SystemdUser);
        EVENTUALLY_EQUAL(state(), "not_installed"_L1);
        VERIFY_CONTAINS(shown.detail.text(), "mimamori service install"_L1);
        QCOMPARE(codeOf(ask(&ServiceManager::start)), "service_unavailable"_L1);
        account->define(brainUnit, "[Service]\n");
        EVENTUALLY(shown.detail.text().contains("cannot load"_L1));
        account->define(brainUnit, {});
        EVENTUALLY(shown.detail.text().contains("masked"_L1));
    }

    void aStartFails_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no program") << "ExecStart=/no/such/program"_ba << u"cannot be run"_s;
        QTest::newRow("never ready") << "ExecStart=sleep infinity\nTimeoutStartSec=100ms"_ba
                                     << u"ready in time"_s;
        QTest::newRow("ends before it is ready") << "ExecStart=true"_ba << u"protocol"_s;
    }
    void aStartFails()
    {
        QFETCH(QByteArray, lines);
        QFETCH(QString, cause);
        account->define(brainUnit, "[Service]\nType=notify\n" + lines);
        watch(ServiceBackend::SystemdUser);
        VERIFY_OK(ask(&ServiceManager::start));
        EVENTUALLY_EQUAL(state(), "failed"_L1);
        VERIFY_CONTAINS(shown.detail.text(), cause);
        QVERIFY(!shown.crashed);
    }

    void badSettingsAreNamedAndNotRetried()
    {
        installBrain();
        account->set("brain.drain_s", "\"soon\"");
        account->systemctl("restart "_L1 + brainUnit);
        EVENTUALLY_EQUAL(state(), "failed"_L1);
        QCOMPARE(shown.exitCode, std::optional(2));
        VERIFY_CONTAINS(shown.detail.text(), "drain_s"_L1);
        QCOMPARE(shown.log, "journalctl --user-unit "_L1 + brainUnit);
        QVERIFY(!shown.crashed);
        QCOMPARE(account->property(brainUnit, u"SubState"_s), "failed"_L1);

        account->set("brain.drain_s", "1");
        QCOMPARE(account->run(u"start"_s).exitCode, 0);
        EVENTUALLY_EQUAL(state(), "running"_L1);
    }

    void aCrashIsAFailureUntilTheRestartAndDownCallsThatOff()
    {
        installBrain("RestartSec=1h");
        signalProcess(account->mainPid(brainUnit), SIGKILL);
        EVENTUALLY(shown.detail.text().contains("trying again"_L1));
        QCOMPARE(state(), "failed"_L1);
        QVERIFY(shown.crashed);
        VERIFY_CONTAINS(shown.detail.text(), "signal 9"_L1);
        QVERIFY(account->service().retrying);

        QCOMPARE(account->run(u"down"_s).exitCode, 0);
        EVENTUALLY_EQUAL(state(), "stopped"_L1);
    }

    void startDoesNotWaitForAPendingRestart()
    {
        installBrain("RestartSec=1h");
        signalProcess(account->mainPid(brainUnit), SIGKILL);
        EVENTUALLY(shown.detail.text().contains("trying again"_L1));
        QCOMPARE(account->run(u"start"_s).exitCode, 0);
        EVENTUALLY_EQUAL(state(), "running"_L1);
    }

    void aCrashLoopEndsAndCanBeStartedAgain()
    {
        installBrain("RestartSec=10ms\nRestartPreventExitStatus=");
        QCOMPARE(account->run(u"stop"_s).exitCode, 0);
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, static_cast<quint16>(account->brainUrl().port())));
        QVERIFY(account->run(u"start"_s).exitCode > 0);
        EVENTUALLY(shown.detail.text().contains("restarts so far"_L1)
                   && !shown.detail.text().contains("trying again"_L1));
        QCOMPARE(state(), "failed"_L1);
        QCOMPARE(shown.exitCode, std::optional(3));
        VERIFY_CONTAINS(shown.detail.text(), QString::number(account->brainUrl().port()));

        squatter.close();
        QCOMPARE(account->run(u"start"_s).exitCode, 0);
    }

    void theWatchdogIsFedUntilTheBrainHangs()
    {
        installBrain("WatchdogSec=4\nRestart=no\nLimitCORE=0");
        const auto lastFed = [&] {
            return account->property(brainUnit, u"WatchdogTimestampMonotonic"_s).toLongLong();
        };
        const qint64 first = lastFed();
        EVENTUALLY(lastFed() > first);

        signalProcess(account->mainPid(brainUnit), SIGSTOP);
        EVENTUALLY_EQUAL(state(), "failed"_L1);
        VERIFY_CONTAINS(shown.detail.text(), "watchdog"_L1);
        QVERIFY(shown.crashed);
    }

    void aServersChildCannotSpeakForItsUnit()
    {
        installBrain();
        QCOMPARE(account->run(u"stop"_s).exitCode, 0);
        account->set("service.backend", "\"process\"");
        account->systemctl("restart "_L1 + webUnit);
        QCOMPARE(account->run("start --url "_L1 + account->webUrl().toString()).exitCode, 0);

        const auto brain = FileLock::holder(account->path(u"brain.lock"_s));
        VERIFY_OK(brain);
        const QByteArray inherited = readFile(u"/proc/%1/environ"_s.arg(brain->value_or(0)));
        QVERIFY(inherited.contains("INVOCATION_ID="));
        QVERIFY(!inherited.contains("NOTIFY_SOCKET="));
        QVERIFY(!inherited.contains("WATCHDOG_USEC="));
    }

    void aStopLetsARunningToolFinish()
    {
        ScriptedOllama ollama;
        ollama.onChat = [&](ScriptedOllama::Chat &chat) {
            ollama.chats.size() == 1 ? chat.callTool(u"send"_s, QJsonObject()) : chat.say(u"Sent"_s);
            chat.finish();
        };
        account->set("providers.local.url", '"' + ollama.url().toEncoded() + '"');
        account->set("brain.drain_s", "60");
        account->set("tools.send.description", "\"For a test\"");
        account->set("tools.send.command",
                     "['sh', '-c', '>begun; until [ -e go ]; do sleep .05; done; >sent']");
        account->set("agents.default.tools.send", "\"allow\"");
        installBrain();
        RawConnection client(account->brainUrl());
        client.sendPost("/ask", account->token(Role::Conversation),
                        toCompactJson({{u"session_id"_s, toString(QUuid::createUuid())},
                                       {u"message"_s, u"Send it"_s},
                                       {u"dry_run"_s, false}}));
        EVENTUALLY(QFile::exists(account->path(u"begun"_s)));

        VERIFY_OK(ask(&ServiceManager::stop));
        EVENTUALLY_EQUAL(account->status().brain.state, BrainState::Stopping);
        writeFile(account->path(u"go"_s), {});
        QCOMPARE(client.takeReply()["answer"], "Sent"_L1);
        QVERIFY(QFile::exists(account->path(u"sent"_s)));
        EVENTUALLY_EQUAL(state(), "stopped"_L1);
    }

    void aLostBusIsUnavailableUntilItIsBack()
    {
        installBrain();
        account->systemctl(u"stop dbus.socket dbus.service"_s);
        EVENTUALLY_EQUAL(state(), "unavailable"_L1);
        QCOMPARE(shown.backend, "systemd-user"_L1);
        VERIFY_CONTAINS(account->run(u"up"_s).errors, "cannot be asked"_L1);

        account->systemctl(u"start dbus.socket dbus.service"_s);
        EVENTUALLY_EQUAL(state(), "running"_L1);
    }

    void theOverviewIsAnsweredWhileSomethingHangs_data()
    {
        QTest::addColumn<bool>("isBus");
        QTest::newRow("the manager") << false;
        QTest::newRow("the bus") << true;
    }
    void theOverviewIsAnsweredWhileSomethingHangs()
    {
        QFETCH(bool, isBus);
        installBrain();
        const qint64 pid = isBus ? account->mainPid(u"dbus.service"_s) : Account::managerPid();
        signalProcess(pid, SIGSTOP);
        const ServiceStatus ofCommandLine = account->service();
        const auto ofWeb = parseOverview(get(account->webUrl(overviewPath), account->token(Role::View)).json);
        signalProcess(pid, SIGCONT);

        VERIFY_CONTAINS(ofCommandLine.detail.text(), "no answer in time"_L1);
        VERIFY_OK(ofWeb);
        QCOMPARE(ofWeb->service.state, ServiceState::Unavailable);
        VERIFY_OK(ofWeb->status);
        EVENTUALLY_EQUAL(account->service().state, ServiceState::Running);
    }

    void autoFollowsWhatTheOperatorEnables()
    {
        const QString shipped = account->path(brainUnit);
        writeFile(shipped, "[Service]\nExecStart=sleep infinity\nEnvironment=MIMAMORI_HOME="
                               + account->path().toUtf8() + "\n[Install]\nWantedBy=default.target\n");
        watch(ServiceBackend::Auto);
        EVENTUALLY_EQUAL(shown.backend, "process"_L1);
        QCOMPARE(account->systemctl("enable "_L1 + shipped).exitCode, 0);
        EVENTUALLY_EQUAL(shown.backend, "systemd-user"_L1);
        QCOMPARE(account->systemctl("disable "_L1 + brainUnit).exitCode, 0);
        EVENTUALLY_EQUAL(shown.backend, "process"_L1);
    }
};

QTEST_GUILESS_MAIN(SystemdServiceTest)
#include "tst_systemdservice.moc"
