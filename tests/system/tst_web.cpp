#include "platform/filelock.h"
#include "server/servicerecord.h"
#include "support/installation.h"
#include "support/rawconnection.h"
#include "support/testing.h"

#include <QDir>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// mimamori-web's API, and through it the process back end.
class WebTest : public QObject
{
    Q_OBJECT

    std::optional<Installation> home;

    Overview overview(Role role = Role::View) const
    {
        return *parseOverview(get(home->webUrl(overviewPath), home->token(role)).json);
    }
    QString state() const { return wireName(overview().service.state); }
    Answer perform(const Action &action, Role role = Role::Admin) const
    {
        return post(home->webUrl(apiPrefix + actionPath(action.kind)), home->token(role), serialize(action));
    }
    Answer start() const { return perform({ActionKind::StartBrain, false}); }
    Answer stop() const { return perform({ActionKind::StopBrain, false}); }
    void signalStartedBrain(int signalNumber) const
    {
        const qint64 pid = FileLock::holder(home->path(u"brain.lock"_s))->value();
        QVERIFY(pid > 0);
        ::kill(static_cast<pid_t>(pid), signalNumber);
    }

private Q_SLOTS:
    void init() { QVERIFY(home.emplace().startWeb()); }

    void withoutABrainTheListIsUnavailableNotEmpty()
    {
        QCOMPARE(state(), "stopped"_L1);
        QCOMPARE(codeOf(overview().status), "brain_unreachable"_L1);
        QCOMPARE(perform({ActionKind::Register, false, heartbeatOf(u"voice"_s).key}).summary(),
                 "503 brain_unreachable"_L1);
        QVERIFY(!overview(Role::View).canOperate);
        QVERIFY(overview(Role::Admin).canOperate);
        QCOMPARE(get(home->webUrl(overviewPath), home->token(Role::Conversation)).status, 403);
    }

    void anActionWhoseCallerHasHungUpIsNotCarriedOut_data()
    {
        QTest::addColumn<bool>("freezesBrain");
        QTest::addColumn<Action>("action");
        const Action registration{ActionKind::Register, false, heartbeatOf(u"voice"_s).key};
        QTest::newRow("a stop, at a frozen web view") << false << Action{ActionKind::StopBrain, false};
        QTest::newRow("a registration, at a frozen web view") << false << registration;
        QTest::newRow("a registration, passed on to a frozen Brain") << true << registration;
    }
    void anActionWhoseCallerHasHungUpIsNotCarriedOut()
    {
        QFETCH(bool, freezesBrain);
        QFETCH(Action, action);
        QVERIFY(home->startBrain());
        const Heartbeat other = heartbeatOf(u"other"_s);
        QVERIFY(home->send(heartbeatOf(u"voice"_s)).status == 200 && home->send(other).status == 200);
        EVENTUALLY_EQUAL(state(), "running"_L1);

        ChildProcess &frozen = freezesBrain ? *home->brain : *home->web;
        frozen.sendSignal(SIGSTOP);
        RawConnection caller(home->webUrl());
        caller.sendPost((apiPrefix + actionPath(action.kind)).toUtf8(), home->token(Role::Admin),
                        serialize(action));
        // An overview waits for the frozen Brain, by when the web view has passed the action on.
        if (freezesBrain)
            QCOMPARE(codeOf(overview().status), "brain_unreachable"_L1);
        caller.hangUp();
        if (freezesBrain)
            QCOMPARE(codeOf(overview().status), "brain_unreachable"_L1);
        frozen.sendSignal(SIGCONT);

        // A later action takes the same way, and so ends after the first.
        QCOMPARE(perform({ActionKind::Register, false, other.key}).status, 200);
        if (freezesBrain || action.kind == ActionKind::StopBrain)
            EVENTUALLY(home->audited().contains("admin "_L1 + wireName(action.kind) + " failed"_L1));
        QCOMPARE(home->targetState(u"voice"_s), "none"_L1);
        QCOMPARE(state(), "running"_L1);
    }

    void aStatusOfADeadBrainFailsTheTest()
    {
        QEXPECT_FAIL("", "No Brain has been started", Continue);
        std::ignore = home->status();
    }

    void itStartsAndStopsTheBrain()
    {
        QCOMPARE(perform({ActionKind::StartBrain, true})["changed"], true);
        QCOMPARE(perform({ActionKind::StartBrain, false}, Role::View).summary(), "403 forbidden"_L1);
        QCOMPARE(stop()["changed"], false);
        QCOMPARE(start()["changed"], true);
        QVERIFY(state() != "stopped"_L1);
        EVENTUALLY_EQUAL(state(), "running"_L1);
        QCOMPARE(start()["changed"], false);

        Heartbeat voice = heartbeatOf(u"voice"_s);
        voice.shutdownWait = 60s;
        home->send(voice);
        QCOMPARE(perform({ActionKind::Register, false, voice.key}).status, 200);
        QCOMPARE(stop()["changed"], true);
        QCOMPARE(stop().summary(), "409 in_transition"_L1);
        QCOMPARE(start()["error"]["subject"_L1], "stopping"_L1);
        home->send(Goodbye{voice.processId});
        EVENTUALLY_EQUAL(state(), "stopped"_L1);

        QCOMPARE(home->audited(),
                 QStringList({u"view brain.start denied"_s, u"admin brain.stop accepted"_s,
                              u"admin brain.start accepted"_s, u"admin brain.start accepted"_s,
                              u"admin targets.register accepted"_s, u"admin brain.stop accepted"_s}));
    }

    void aFailedStartShowsItsCauseAndCanBeRetried()
    {
        home->set("brain.drain_s", "\"soon\"");
        QCOMPARE(start().status, 200);
        EVENTUALLY_EQUAL(state(), "failed"_L1);
        const ServiceStatus service = overview().service;
        QVERIFY(!service.crashed);
        QCOMPARE(service.exitCode, 2);
        VERIFY_CONTAINS(service.detail.text(), "brain.drain_s"_L1);
        EVENTUALLY(readFile(service.log).contains("start_failed"));

        home->set("brain.drain_s", "1");
        QCOMPARE(start().status, 200);
        EVENTUALLY_EQUAL(state(), "running"_L1);
    }

    void aKilledBrainHasCrashedAndItsPidIsNeverSignalled()
    {
        start();
        EVENTUALLY_EQUAL(state(), "running"_L1);
        signalStartedBrain(SIGKILL);
        EVENTUALLY_EQUAL(state(), "failed"_L1);
        QVERIFY(overview().service.crashed);

        const auto bystander = home->spawn(findTool(u"cat"_s));
        VERIFY_OK(
            ServiceRecord({ServiceState::Running, bystander->pid()}).write(home->path(u"brain.state"_s)));
        QCOMPARE(stop()["changed"], false);
        bystander->closeInput();
        QCOMPARE(bystander->waitForExit(), 0);
    }

    void stoppingNeedsNoAuditLogButStartingDoes()
    {
        QVERIFY(home->startBrain());
        EVENTUALLY_EQUAL(state(), "running"_L1);
        QVERIFY(QDir().mkdir(home->path(u"audit.jsonl"_s)));
        QCOMPARE(stop()["changed"], true);
        QCOMPARE(home->brain->waitForExit(), 0);
        QCOMPARE(start().summary(), "507 storage_failed"_L1);
    }

    void aBrainThatCannotRecordItsStateCanStillBeStopped()
    {
        QVERIFY(QDir().mkdir(home->path(u"brain.state"_s)));
        QVERIFY(home->startBrain());
        EVENTUALLY_EQUAL(state(), "running"_L1);
        QCOMPARE(stop()["changed"], true);
        QCOMPARE(home->brain->waitForExit(), 0);
    }

    void aBrainThatHangsDoesNotHangTheOverview()
    {
        QVERIFY(home->startBrain());
        EVENTUALLY_EQUAL(state(), "running"_L1);
        home->brain->sendSignal(SIGSTOP);
        const Overview seen = overview();
        QCOMPARE(seen.service.state, ServiceState::Running);
        QCOMPARE(codeOf(seen.status), "brain_unreachable"_L1);
    }

    void aBrainThatAnswersWithoutItsServiceIsShownAsThat()
    {
        for (const Role role : allValues<Role>())
            home->environment.insert(TokenSource::variableName(role), QString::fromLatin1(home->token(role)));
        const auto stray = home->spawn(u"mimamori-brain"_s, {u"--home"_s, home->path(u"elsewhere"_s),
                                                             u"--listen"_s, home->brainUrl().authority()});
        EVENTUALLY(overview().status);
        QCOMPARE(state(), "stopped"_L1);
    }

    void autoNeverStartsABrainBesideAnInstalledService()
    {
        home->set("service.backend", "\"auto\"");
        home->environment.insert(u"XDG_RUNTIME_DIR"_s, home->path(u"no-bus"_s));
        QVERIFY(home->startWeb());
        const QString unit = home->path(u".config/systemd/user/mimamori-brain.service"_s);
        writeFile(unit, "[Service]\nExecStart=mimamori-brain --home /another/home\n");
        QCOMPARE(overview().service.backend, "process"_L1);

        writeFile(unit, "[Service]\nEnvironment=MIMAMORI_HOME=%h\n");
        QCOMPARE(state(), "unavailable"_L1);
        QCOMPARE(overview().service.backend, "systemd-user"_L1);
        QCOMPARE(start().summary(), "503 service_unavailable"_L1);
    }

    void eventsFollowTheServiceAndTheBrain()
    {
        RawConnection events(home->webUrl());
        events.sendGet("/api/events", home->token(Role::View));
        QCOMPARE(events.takeReply().status, 200);
        // As a dashboard does: it reads only when told to, so an unannounced change is never seen.
        qsizetype handled = 0;
        const auto announced = [&](const std::function<bool(const Overview &)> &holds) {
            return waitUntil([&] {
                const qsizetype count = events.changeEvents();
                return std::exchange(handled, count) != count && holds(overview());
            });
        };
        QVERIFY(home->startBrain());
        QVERIFY(announced(
            [](const Overview &seen) { return seen.status && seen.service.state == ServiceState::Running; }));
        home->send(heartbeatOf(u"voice"_s));
        QVERIFY(announced(
            [](const Overview &seen) { return seen.status && !seen.status->unregistered.isEmpty(); }));
        home->brain->kill();
        QVERIFY(announced([](const Overview &seen) { return seen.service.crashed; }));

        const QByteArray former = home->token(Role::View);
        QCOMPARE(home->cli({u"token"_s, u"rotate"_s, u"view"_s}).exitCode, 0);
        QCOMPARE(get(home->webUrl(overviewPath), former).status, 401);
        EVENTUALLY(events.pending().endsWith("\r\n0\r\n\r\n"));
    }

    void thePageNeedsNoTokenAndCannotBeFramed()
    {
        RawConnection browser(home->webUrl());
        browser.sendGet("/");
        const auto page = browser.takeReply();
        QCOMPARE(page.status, 200);
        VERIFY_CONTAINS(page.head, "default-src 'none'"_L1);
        VERIFY_CONTAINS(page.head, "frame-ancestors 'none'"_L1);
    }
};

QTEST_GUILESS_MAIN(WebTest)
#include "tst_web.moc"
