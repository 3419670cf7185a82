#include "browser/nginx.h"
#include "browser/phone.h"
#include "support/device.h"
#include "support/testing.h"
#include "uiclient/assistants.h"

using namespace mimamori;
using namespace mimamori::test;

/// The chat with clumsy fingers, a bad connection, and a Brain that is away.
class ChatFaultsTest : public QObject
{
    Q_OBJECT

    Browser browser;
    QString profile;
    std::optional<ScriptedAssistant> assistant;
    std::optional<Phone> phone;
    std::optional<Nginx> proxy;

    bool begin() { return assistant->start() && phone->join(assistant->home); }
    /// Under a sub-path, with nginx's default buffering.
    bool beginBehindNginx()
    {
        const QString location =
            u"location /ops/brain/ { proxy_pass %1/; }"_s.arg(assistant->home.brainUrl().toString());
        return assistant->start() && proxy.emplace().start(location)
               && phone->join(assistant->home, proxiedUrl());
    }
    QUrl proxiedUrl() const { return proxy->url(u"/ops/brain/chat"_s, lanHost); }
    void block(const QJsonArray &patterns)
    {
        phone->call(u"Network.setBlockedURLs"_s, {{u"urls"_s, patterns}});
    }

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE(!Browser::program().isEmpty(), "Chromium is not installed");
        REQUIRE(!Nginx::program().isEmpty(), "nginx is not installed");
        QVERIFY(browser.start());
    }

    void init()
    {
        assistant.emplace();
        profile = browser.openProfile();
        phone.emplace(browser, profile);
    }

    void cleanup()
    {
        browser.closeProfile(profile);
        QCOMPARE(phone->problems(), QStringList());
    }

    void aDoubleTapOnSendAsksOnce()
    {
        QVERIFY(begin() && phone->write(u"Hello"_s));
        QVERIFY(phone->tapTwice("#send", [this] { return phone->count("#stop") == 1; }));
        QVERIFY(assistant->say(u"Hello to you."_s) && phone->awaitEnd());
        QCOMPARE(phone->text(".answer"), u"Hello to you."_s);
        QCOMPARE(phone->count(".turn, .queued, .remark"), 1);
    }

    void aDoubleTapApprovesOneOfTwoCalls()
    {
        // A full screen keeps the buttons of both at the same place.
        QVERIFY(begin() && phone->send(u"Lights on"_s) && assistant->nextChat());
        assistant->lastChat().say(u"One moment.\n\n"_s.repeated(30));
        assistant->lastChat().callTool(u"lights"_s, object("{'room': 'hall'}"));
        assistant->lastChat().callTool(u"lights"_s, object("{'room': 'attic'}"));
        assistant->lastChat().finish();
        phone->evaluate("hits = []; addEventListener('mouseup', event => hits.push(event.target.innerText))");
        QVERIFY(phone->tapTwice(".approve", [this] { return phone->text(".prompt dd") == "attic"_L1; }));
        QCOMPARE(phone->evaluate("hits.join()").toString(), u"Approve,Approve"_s);
        QVERIFY(phone->tap(".refuse") && assistant->say(u"One it is."_s));
        QCOMPARE(assistant->lightsSwitched(), 1);
    }

    void anAnswerOutlivesAResetConnection()
    {
        QVERIFY(beginBehindNginx() && phone->send(u"A story"_s) && assistant->beginToSay(u"Once "_s));
        EVENTUALLY_EQUAL(phone->text(".answer"), u"Once"_s);
        proxy->kill();
        EVENTUALLY_EQUAL(phone->count(".activity.lost"), 1);
        assistant->lastChat().say(u"upon "_s);
        QVERIFY(proxy->startAgain());
        EVENTUALLY_EQUAL(phone->text(".answer"), u"Once upon"_s);
        assistant->lastChat().say(u"a time."_s);
        assistant->lastChat().finish();
        QVERIFY(phone->awaitEnd());
        QCOMPARE(phone->text(".answer, .remark"), u"Once upon a time."_s);
        QCOMPARE(assistant->ollama.chats.size(), 1);
    }

    void anApprovalOutlivesAReloadAndItsTab()
    {
        QVERIFY(beginBehindNginx() && phone->send(u"Lights on"_s)
                && assistant->callLights(u"hall"_s, u"One moment."_s));
        EVENTUALLY_EQUAL(phone->count(".approve"), 1);
        QVERIFY(phone->write(u"And then"_s) && phone->reload());
        EVENTUALLY_EQUAL(phone->text(".answer, .prompt dd"), u"One moment. hall"_s);
        phone->close();

        QVERIFY(phone.emplace(browser, profile).open(proxiedUrl()));
        QVERIFY(phone->tap(".approve") && assistant->say(u"Done."_s) && phone->awaitEnd());
        QCOMPARE(phone->text(".answer"), u"One moment. Done."_s);
        QCOMPARE(phone->draft(), u"And then"_s);
        QCOMPARE(assistant->lightsSwitched(), 1);
    }

    void whatRanIsShownWhenTheAnswerIsLost()
    {
        QVERIFY(begin() && phone->send(u"Lights on"_s) && assistant->callLights());
        QVERIFY(phone->tap(".approve") && assistant->nextChat());
        EVENTUALLY_EQUAL(phone->count(".call.done"), 1);
        assistant->home.brain->kill();
        EVENTUALLY_EQUAL(phone->count(".activity.lost"), 1);
        QVERIFY(assistant->home.startBrain() && phone->awaitEnd());
        QCOMPARE(phone->text(".call summary"), u"Switch the lights in a room Done"_s);
        QCOMPARE(phone->count(".retry"), 0);
        QCOMPARE(assistant->lightsSwitched(), 1);
    }

    void aStopWithoutAConnectionIsNotCalledDone()
    {
        assistant->home.set("agents.default.tools.lights", "'allow'");
        QVERIFY(beginBehindNginx() && phone->send(u"Lights on"_s) && assistant->beginToSay(u"One moment."_s));
        EVENTUALLY_EQUAL(phone->text(".answer"), u"One moment."_s);
        proxy->kill();
        QVERIFY(phone->tap("#stop"));
        EVENTUALLY(phone->text(".activity").startsWith("Stopping."_L1));
        assistant->lastChat().callTool(u"lights"_s, QJsonObject());
        assistant->lastChat().finish();
        QVERIFY(assistant->nextChat() && proxy->startAgain() && phone->awaitEnd());
        EVENTUALLY_EQUAL(phone->text(".call summary small, .remark"), u"Done The answer was stopped."_s);
    }

    void aRefusalGoesWithItsReason()
    {
        QVERIFY(begin() && assistant->home.cli({u"halt"_s, u"pause"_s}).exitCode == 0);
        EVENTUALLY_EQUAL(phone->text("#banner"), u"The assistant is paused for now."_s);
        QVERIFY(phone->write(u"Hello"_s) && phone->tap("#send"));
        EVENTUALLY(phone->count(".trouble") == 1 && phone->text("#banner").isEmpty());
        QCOMPARE(assistant->home.cli({u"resume"_s}).exitCode, 0);
        EVENTUALLY_EQUAL(phone->text("#banner, .trouble"), QString());
        QCOMPARE(phone->draft(), u"Hello"_s);
    }

    void anApprovalThatDidNotGetThroughIsSentAgain()
    {
        QVERIFY(begin() && phone->send(u"Lights on"_s) && assistant->callLights());
        block({u"*/approvals/*"_s});
        QVERIFY(phone->tap(".approve"));
        EVENTUALLY_EQUAL(phone->text(".prompt .failure"), u"That did not get through. Please try again."_s);
        block({});
        QVERIFY(phone->tap(".approve") && assistant->say(u"Done."_s));
        QCOMPARE(assistant->lightsSwitched(), 1);
    }

    void aDryRunStaysOnAfterAReload()
    {
        QVERIFY(begin() && phone->tap("#dry-run") && phone->reload());
        QVERIFY(phone->send(u"Lights on"_s) && assistant->callLights() && phone->tap(".approve"));
        QVERIFY(assistant->say(u"I would have."_s) && phone->awaitEnd());
        QCOMPARE(phone->text(".call summary small"), u"Dry run, so not done"_s);
        QCOMPARE(assistant->lightsSwitched(), 0);
    }

    void aRemovedDeviceJoinsAgainWithItsDraft()
    {
        const Installation &home = assistant->home;
        QVERIFY(begin() && phone->send(u"Hi"_s) && assistant->say(u"Hello."_s) && phone->awaitEnd());
        QVERIFY(phone->write(u"Half a thought"_s));
        QCOMPARE(home.cli({u"devices"_s, u"revoke"_s, u"linux"_s}).exitCode, 0);
        EVENTUALLY_EQUAL(phone->text(".door h1, .kept p"), u"This device was removed Half a thought"_s);
        VERIFY_OK(actOnDevices(home, {.kind = ActionKind::OpenPairing, .dryRun = false}));
        QVERIFY(phone->tap(".door button") && phone->beAllowed(home));
        QVERIFY(phone->tap("#send") && assistant->say(u"Go on."_s));
        EVENTUALLY_EQUAL(phone->text(".bubble, .answer"), u"Half a thought Go on."_s);
    }

    void withoutStorageItStillWorksAndSaysSo()
    {
        phone->inject("for (const name of ['localStorage', 'sessionStorage'])"
                      "  Object.defineProperty(window, name, {get() { throw new DOMException('', "
                      "'SecurityError'); }});");
        QVERIFY(begin());
        EVENTUALLY(phone->text("#banner").contains("remember nothing"_L1));
        QVERIFY(phone->write(u"Hello"_s) && phone->reload() && phone->tap("#send")
                && assistant->say(u"Hi."_s));
        EVENTUALLY_EQUAL(phone->text(".bubble, .answer"), u"Hello Hi."_s);
    }

    void aMessageWaitsForABrainThatIsAway()
    {
        QVERIFY(begin() && phone->write(u"Hello"_s));
        block({u"*/ask"_s, u"*/auth/*"_s, u"*/health/*"_s, u"*/runtime/*"_s, u"*/agents"_s});
        QVERIFY(phone->reload());
        EVENTUALLY_EQUAL(phone->text("#banner"), u"No connection. Trying again…"_s);
        QVERIFY(phone->tap("#send"));
        EVENTUALLY_EQUAL(phone->count(".activity.lost"), 1);
        block({});
        QVERIFY(assistant->say(u"Here again."_s));
        EVENTUALLY_EQUAL(phone->text("#banner, .bubble, .answer"), u"Hello Here again."_s);
    }
};

QTEST_GUILESS_MAIN(ChatFaultsTest)
#include "tst_chatfaults.moc"
