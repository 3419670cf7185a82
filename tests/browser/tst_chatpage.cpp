#include "browser/nginx.h"
#include "browser/tab.h"
#include "support/testing.h"
#include "uiclient/assistants.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// The example chat, and beneath it the browser's Conversation.
class ChatPageTest : public QObject
{
    Q_OBJECT

    enum class Route { Direct, ThroughNginx };

    Browser browser;
    std::optional<Nginx> site;
    QString profile;
    std::optional<Tab> tab;

    /// Before the Brain starts. The Brain is also at /ops/brain/, with nginx's default buffering.
    bool serve(Installation &home)
    {
        const QString directives =
            u"root \"%1\"; types { text/html html; text/javascript js; text/css css; } "
            "location /ops/brain/ { proxy_pass %2/; }"_s.arg(sourcePath(u"uiclient/web"_s),
                                                             home.brainUrl().toString());
        if (!site.emplace().start(directives))
            return false;
        home.set("brain.allowed_origins", '[' + literal(site->url({}, lanHost).toString()) + ']');
        return true;
    }
    bool signIn(const Installation &home, Route route = Route::Direct, Role role = Role::Conversation)
    {
        if (!tab->open(site->url(u"/chat.html"_s, lanHost)))
            return false;
        tab->evaluate("document.getElementById('address').select()");
        tab->type(route == Route::Direct ? home.brainUrl().toString() : u"/ops/brain"_s);
        if (!tab->click("#token"))
            return false;
        tab->type(QString::fromLatin1(home.token(role)));
        return tab->click("#connection button");
    }
    bool send(const QString &message)
    {
        if (!tab->click("#message"))
            return false;
        tab->type(message);
        tab->press(Key::Enter);
        return true;
    }
    /// Defines Conversation, and the options for it as `access`.
    bool loadLibrary(const Installation &home)
    {
        return tab->open(site->url(u"/example.html"_s, lanHost))
               && tab->evaluate("import('./uiclient.js').then(module => { Object.assign(window, module); "
                                "access = {brainUrl: "
                                + literal(home.brainUrl().toString()) + ", token: '"
                                + home.token(Role::Conversation) + "'}; return true; })")
                      .toBool();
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
        profile = browser.openProfile();
        tab.emplace(browser, profile).setSize(360, 640);
    }

    void cleanup()
    {
        browser.closeProfile(profile);
        QCOMPARE(tab->problems(), QStringList());
    }

    void anAnswerFromTheRealOllamaSurvivesAnUnloadAndAStop()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        TinyAssistant tiny;
        QVERIFY(serve(tiny.home) && tiny.start() && signIn(tiny.home) && send(u"Hello"_s));
        QVERIFY(tiny.holdAnswerOnce([&] { return tab->text(".answer").startsWith("Hello from tiny."_L1); }));
        QCOMPARE(tiny.home.status().conversations.inFlight, 1);

        QCOMPARE(tiny.home.cli({u"unload"_s, u"tiny"_s}).exitCode, 0);
        tiny.home.brain->sendSignal(SIGTERM);
        EVENTUALLY_EQUAL(tab->text("#banner"), u"The Brain is stopping."_s);
        QCOMPARE(tab->count("#stop:not([hidden])"), 1);

        tiny.releaseAnswer();
        EVENTUALLY(tab->text(".warning").contains(u"the limit of its length"_s));
        QCOMPARE(tab->text(".answer"), TinyAssistant::wholeAnswer().simplified());
        QCOMPARE(tiny.home.brain->waitForExit(), 0);
        EVENTUALLY_EQUAL(tiny.ollama.loadedModelCount(), 0);
        EVENTUALLY_EQUAL(tab->text("#banner"), u"The Brain cannot be reached."_s);
        QVERIFY(tiny.home.startBrain());
        EVENTUALLY_EQUAL(tab->text("#banner"), QString());
    }

    void behindNginxPlainTextArrivesPieceByPieceAndIsMarkedIfCut()
    {
        ScriptedAssistant assistant;
        const QString markup = u"<img src=x onerror=alert(1)>"_s;
        QVERIFY(serve(assistant.home) && assistant.start() && signIn(assistant.home, Route::ThroughNginx));
        QVERIFY(send(markup) && assistant.beginToSay(markup));
        EVENTUALLY_EQUAL(tab->text(".answer"), markup);
        QVERIFY(tab->click("#stop"));
        EVENTUALLY_EQUAL(tab->text(".warning"), u"Cut short: the answer was stopped."_s);

        const QString transcript = tab->text("#transcript");
        QVERIFY(tab->reload());
        EVENTUALLY_EQUAL(tab->text("#transcript"), transcript);
        QCOMPARE(tab->count("img"), 0);

        QVERIFY(send(u"More"_s) && assistant.beginToSay(u"so far"_s));
        EVENTUALLY(tab->text(".answer").endsWith(u"so far"_s));
        assistant.home.brain->kill();
        EVENTUALLY(tab->text(".warning").endsWith(u"Cut short. The Brain cannot be reached."_s));
    }

    void aToolRunsOnlyIfApprovedAndNotInADryRun()
    {
        ScriptedAssistant assistant;
        QVERIFY(serve(assistant.home) && assistant.start() && signIn(assistant.home));
        const auto decide = [&](const QString &choice, const QString &outcome) {
            return send(u"Lights on, please."_s) && assistant.callLights(u"hall"_s, u"One moment."_s)
                   && tab->click(".choices button", choice) && assistant.say(u"Very well."_s)
                   && waitUntil([&] { return tab->text("#transcript").endsWith(outcome); });
        };
        QVERIFY(decide(u"Refuse"_s, u"did not run."_s));
        QVERIFY(decide(u"Approve"_s, u"“lights” ran."_s));
        QVERIFY(tab->click("#dry-run"));
        QVERIFY(decide(u"Approve"_s, u"would have run."_s));
        QCOMPARE(tab->evaluate("document.querySelectorAll('.answer')[1].textContent").toString(),
                 u"Very well."_s);
        VERIFY_CONTAINS(tab->text(".approval"), u"{\"room\":\"hall\"} You refused."_s);
        QCOMPARE(assistant.lightsSwitched(), 1);

        QVERIFY(tab->click("#clear"));
        EVENTUALLY_EQUAL(tab->text("#transcript"), QString());
        QCOMPARE(assistant.home.status().conversations.sessions, 0);

        // What is approved is exactly what will run, and a failure after it does not invite a repeat.
        QVERIFY(tab->click("#dry-run") && send(u"Again."_s) && assistant.nextChat());
        assistant.lastChat().callTool(
            u"lights"_s, QJsonObject{{u"id"_s, 1234567890123456789LL}, {u"room"_s, u"a\U000E0041"_s}});
        assistant.lastChat().finish();
        EVENTUALLY_EQUAL(tab->text(".approval code"),
                         u"{\"id\":1234567890123456789,\"room\":\"a\\udb40\\udc41\"}"_s);
        QVERIFY(tab->click(".choices button", u"Approve"_s) && assistant.nextChat());
        assistant.lastChat().cut();
        EVENTUALLY(tab->text("#transcript").endsWith(u"These tools had already run: lights"_s));
        QCOMPARE(tab->evaluate("message.value").toString(), QString());
    }

    void inJapaneseItTypesHaltsAndExits()
    {
        ScriptedAssistant assistant;
        tab->setLanguage(u"ja"_s);
        QVERIFY(serve(assistant.home) && assistant.start()
                && signIn(assistant.home, Route::Direct, Role::View));
        EVENTUALLY_EQUAL(tab->text("#banner"), u"これは会話用トークンではありません。"_s);
        QVERIFY(!tab->evaluate("composer.checkVisibility()").toBool(true));
        QVERIFY(signIn(assistant.home) && tab->click("#message"));
        tab->call(u"Input.imeSetComposition"_s,
                  {{u"text"_s, u"きょう"_s}, {u"selectionStart"_s, 3}, {u"selectionEnd"_s, 3}});
        tab->press(Key::Enter);
        QCOMPARE(tab->count(".question"), 0);

        QCOMPARE(assistant.home.perform({.kind = ActionKind::Halt, .dryRun = false}).status, 200);
        EVENTUALLY(tab->text("#banner").contains(u"緊急停止中"_s));
        QCOMPARE(assistant.home.requestExit(assistant.home.processes(u"web-chat"_s).value(0).id).status, 200);
        EVENTUALLY(tab->text("#banner").contains(u"終了の要求"_s));
        EVENTUALLY(assistant.home.processes(u"web-chat"_s).isEmpty());
    }

    void aStreamThatEndsWithoutItsLastEventIsNotWhole()
    {
        const QString cut =
            u"location = /ask { return 200 'event: delta\\ndata: {\"text\":\"a\"}\\n\\n'; }"_s;
        QVERIFY(site.emplace().start(u"root \"%1\"; "_s.arg(sourcePath(u"uiclient/web"_s)) + cut));
        QVERIFY(loadLibrary(Installation()));
        const QJsonValue answer = tab->evaluate("new Conversation({...access, brainUrl: '/'}).ask('hi')");
        QCOMPARE(answer["text"_L1].toString(), u"a"_s);
        QCOMPARE(answer["stopReason"_L1].toString(), u"aborted"_s);
        QCOMPARE(answer["error"_L1]["code"_L1].toString(), u"unreachable"_s);
    }

    void streamsLeaveConnectionsForOtherRequests()
    {
        ScriptedAssistant assistant;
        QVERIFY(serve(assistant.home) && assistant.start() && loadLibrary(assistant.home));
        tab->evaluate(
            "ending = new AbortController(); all = Array.from({length: 7}, () => new Conversation(access));"
            "answers = all.map(each => each.ask('hi', {signal: ending.signal})); 0");
        EVENTUALLY_EQUAL(assistant.ollama.chats.size(), 4);
        QVERIFY(tab->evaluate("all[0].keepAlive().then(() => true)").toBool());
        QCOMPARE(tab->evaluate("all[6].keepAlive().catch(error => error.code)").toString(),
                 u"unknown_session"_s);

        QVERIFY(assistant.say(u"done"_s));
        EVENTUALLY_EQUAL(assistant.ollama.chats.size(), 5);
        const QString endings =
            tab->evaluate(
                   "ending.abort(); Promise.all(answers).then(list => list.map(each => each.error?.code ?? "
                   "each.stopReason).sort().join(' '))")
                .toString();
        QCOMPARE(endings, u"aborted "_s.repeated(6) + u"end"_s);
        EVENTUALLY_EQUAL(assistant.home.status().conversations.inFlight, 0);
    }
};

QTEST_GUILESS_MAIN(ChatPageTest)
#include "tst_chatpage.moc"
