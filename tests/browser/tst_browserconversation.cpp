#include "browser/nginx.h"
#include "browser/tab.h"
#include "support/testing.h"
#include "uiclient/assistants.h"

using namespace mimamori;
using namespace mimamori::test;

/// The browser client's Conversation, on a site of its own.
class BrowserConversationTest : public QObject
{
    Q_OBJECT

    Browser browser;
    std::optional<Nginx> site;
    QString profile;
    std::optional<Tab> tab;

    /// Before the Brain starts.
    bool serve(Installation &home)
    {
        if (!site.emplace().start(u"root \"%1\";"_s.arg(sourcePath(u"uiclient/web"_s))))
            return false;
        home.set("brain.allowed_origins", '[' + literal(site->url({}, lanHost).toString()) + ']');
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
        tab.emplace(browser, profile);
    }

    void cleanup()
    {
        browser.closeProfile(profile);
        QCOMPARE(tab->problems(), QStringList());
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

QTEST_GUILESS_MAIN(BrowserConversationTest)
#include "tst_browserconversation.moc"
