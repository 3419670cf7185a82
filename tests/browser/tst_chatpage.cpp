#include "browser/phone.h"
#include "support/device.h"
#include "support/testing.h"
#include "uiclient/assistants.h"

using namespace mimamori;
using namespace mimamori::test;

/// What the household does in the chat.
class ChatPageTest : public QObject
{
    Q_OBJECT

    Browser browser;
    QString profile;
    std::optional<ScriptedAssistant> assistant;
    std::optional<Phone> phone;

    bool begin() { return assistant->start() && phone->join(assistant->home); }
    bool exchange(const QString &question, const QString &answer)
    {
        return phone->send(question) && assistant->say(answer) && phone->awaitEnd();
    }
    QJsonObject lastMessageToModel() const
    {
        return assistant->lastChat().json.value("messages"_L1).toArray().last().toObject();
    }
    bool askWhichRoom()
    {
        if (!phone->send(u"Lights on"_s) || !assistant->nextChat())
            return false;
        assistant->lastChat().callTool(u"ask_user"_s,
                                       object("{'question': 'Which room?', 'choices': ['Hall', 'Attic']}"));
        assistant->lastChat().finish();
        return true;
    }

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE(!Browser::program().isEmpty(), "Chromium is not installed");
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

    void conversationsAreListedSwitchedAndDeleted()
    {
        QVERIFY(begin() && exchange(u"About cats"_s, u"They purr."_s));
        QVERIFY(phone->tap("#compose") && exchange(u"About dogs"_s, u"They bark."_s));
        QCOMPARE(phone->text(".answer"), u"They bark."_s);

        Phone later(browser, profile);
        QVERIFY(later.open(chatUrl(assistant->home)) && later.tap("#menu"));
        EVENTUALLY_EQUAL(later.text(".entry .title"), u"About dogs About cats"_s);
        QVERIFY(later.tap(".entry .open", u"cats"_s));
        EVENTUALLY_EQUAL(later.text(".answer"), u"They purr."_s);

        QVERIFY(later.tap("#menu") && later.tap(".entry.current .delete")
                && later.tap("dialog button", u"Cancel"_s));
        QCOMPARE(assistant->home.status().conversations.sessions, 2);
        QVERIFY(later.tap(".entry.current .delete") && later.tap("dialog .danger"));
        EVENTUALLY_EQUAL(later.text(".entry .title"), u"About dogs"_s);
        QCOMPARE(assistant->home.status().conversations.sessions, 1);
    }

    void aConversationThatTheBrainNoLongerHasSaysSo()
    {
        QVERIFY(begin() && exchange(u"About cats"_s, u"They purr."_s) && phone->write(u"And dogs?"_s));
        const QByteArray eraseBehindItsBack = R"((async () => {
            const stored = name => JSON.parse(localStorage.getItem('mimamori.chat:/chat/:' + name));
            const session = '/session/' + stored('open');
            const headers = {Authorization: 'Bearer ' + stored('ticket').token};
            const kept = await (await fetch(session + '/keepalive', {method: 'POST', headers, body: '{}'})).json();
            await fetch(session, {method: 'DELETE', headers});
            return kept.ttl_s / 86400;
        })())";
        QCOMPARE(phone->evaluate(eraseBehindItsBack).toInt(), 90);
        QVERIFY(phone->reload());
        EVENTUALLY_EQUAL(phone->text(".expired h2"), u"This conversation has expired"_s);
        QVERIFY(phone->tap(".carry-on"));
        EVENTUALLY_EQUAL(phone->draft(), u"And dogs?"_s);
    }

    void markdownIsDrawnAsItStreams()
    {
        QVERIFY(begin() && phone->send(u"Show me"_s)
                && assistant->beginToSay(u"これは**「大事」**です\n\n1. one\n2"_s));
        EVENTUALLY_EQUAL(phone->text(".answer strong"), u"「大事」"_s);
        const QString wide = u"| "_s + u"a long heading | "_s.repeated(6);
        assistant->lastChat().say(u". two\n\n   more\n\n```sh\necho '<b>' && ls\n```\n\n%1\n%2\n%1\n"_s.arg(
            wide, u"|---"_s.repeated(6) + u'|'));
        EVENTUALLY_EQUAL(phone->count(".answer td"), 6);
        QCOMPARE(phone->text(".answer ol li"), u"one two more"_s);
        QCOMPARE(phone->evaluate(
                     "(table => table.scrollWidth > table.clientWidth)(document.querySelector('.table'))"),
                 true);
        QCOMPARE(phone->evaluate("scroller.scrollWidth <= innerWidth"), true);

        QCOMPARE(phone->evaluate("isSecureContext"), false);
        phone->evaluate("addEventListener('copy', event => copied = event.target.value)");
        QVERIFY(phone->tap(".code .copy"));
        QCOMPARE(phone->evaluate("copied").toString(), u"echo '<b>' && ls"_s);
    }

    void noTextBecomesLiveOrLoadsAnything()
    {
        const QString markup = u"<img src=x onerror=alert(1)> <script>alert(1)</script>"_s;
        const QString links =
            u"\n\n![cat](http://cats.test/cat.png) [run](javascript:alert(1)) [see](https://cats.test/)"_s;
        QVERIFY(begin() && exchange(markup, markup + links));
        for (int look = 0; look < 2; ++look) {
            EVENTUALLY_EQUAL(phone->text(".answer"), markup + " Image: cat run see"_L1);
            QCOMPARE(phone->text(".bubble"), markup);
            QCOMPARE(phone->count("#turns img, #turns script, #header img, a[href^=javascript]"), 0);
            QVERIFY(phone->reload());
        }
        for (const QStringList urls = phone->requestedUrls(); const QString &url : urls)
            QCOMPARE(QUrl(url).host(), lanHost);
        VERIFY_CONTAINS(
            phone->evaluate("fetch('.').then(reply => reply.headers.get('content-security-policy'))")
                .toString(),
            "default-src 'none'; script-src 'self';"_L1);
    }

    void thinkingIsFoldedAway()
    {
        assistant->ollama.thinking = true;
        QVERIFY(begin() && phone->send(u"Why?"_s) && assistant->nextChat());
        assistant->lastChat().think(u"Let me see."_s);
        EVENTUALLY_EQUAL(phone->text(".thinking"), u"Thinking…"_s);
        assistant->lastChat().say(u"Because."_s);
        assistant->lastChat().finish();
        QVERIFY(phone->awaitEnd() && phone->tap(".thinking summary"));
        EVENTUALLY_EQUAL(phone->text(".parts"), u"Thoughts Let me see. Because."_s);
    }

    void aToolRunsOnlyIfApprovedAndIsStillShownAfterAReload()
    {
        QVERIFY(begin() && phone->send(u"Lights on"_s) && assistant->callLights());
        EVENTUALLY_EQUAL(phone->text(".prompt .subject"), u"Switch the lights in a room"_s);
        QVERIFY(phone->text(".time-left").endsWith(" left"_L1));
        QVERIFY(phone->tap(".refuse") && assistant->say(u"Very well."_s) && phone->awaitEnd());

        // What is approved is exactly what will run.
        QVERIFY(phone->send(u"Do"_s) && assistant->nextChat());
        assistant->lastChat().callTool(
            u"lights"_s, QJsonObject{{u"id"_s, 1234567890123456789LL}, {u"room"_s, u"a\U000E0041"_s}});
        assistant->lastChat().finish();
        EVENTUALLY_EQUAL(phone->text(".prompt .input"),
                         uR"({"id":1234567890123456789,"room":"a\udb40\udc41"})"_s);
        QVERIFY(phone->tap(".approve") && assistant->say(u"Done."_s) && phone->awaitEnd() && phone->reload());
        EVENTUALLY_EQUAL(phone->text(".call summary small"), u"Not approved, so not done Done"_s);
        QCOMPARE(assistant->lightsSwitched(), 1);
    }

    void theModelAsksBack()
    {
        assistant->home.set("agents.default.tools.ask_user", "'allow'");
        QVERIFY(begin() && askWhichRoom() && phone->tap(".prompt .choices button", u"Attic"_s));
        QVERIFY(assistant->say(u"Very well."_s) && phone->awaitEnd());
        VERIFY_CONTAINS(lastMessageToModel().value("content"_L1).toString(), "Attic"_L1);
        QVERIFY(phone->reload());
        EVENTUALLY_EQUAL(phone->text(".asked"), u"Which room? Attic"_s);
    }

    void aLateReplyGoesAsAMessage()
    {
        assistant->home.set("agents.default.tools.ask_user", "'allow'");
        assistant->home.set("sessions.approval_timeout_s", "1");
        QVERIFY(begin() && askWhichRoom() && assistant->say(u"Never mind."_s) && phone->awaitEnd());
        QVERIFY(phone->tap(".asked .choices button", u"Hall"_s) && assistant->nextChat());
        QCOMPARE(lastMessageToModel(), object("{'role': 'user', 'content': 'Hall'}"));
    }

    void aMessageDuringAnAnswerQueuesAndIsWithdrawnOrInterrupts()
    {
        QVERIFY(begin() && phone->send(u"First"_s) && assistant->beginToSay(u"Once upon"_s));
        QVERIFY(phone->send(u"Second"_s) && phone->tap(".withdraw"));
        EVENTUALLY_EQUAL(phone->draft(), u"Second"_s);
        QVERIFY(phone->tap("#send") && phone->tap(".interrupt") && assistant->beginToSay(u"Twice"_s));
        EVENTUALLY_EQUAL(phone->text(".turn:first-child .remark"), u"The answer was stopped."_s);

        QVERIFY(phone->send(u"Third"_s));
        EVENTUALLY_EQUAL(phone->text(".queued .bubble"), u"Third"_s);
        assistant->lastChat().finish();
        QVERIFY(assistant->say(u"Thrice"_s));
        EVENTUALLY_EQUAL(phone->text(".answer"), u"Once upon Twice Thrice"_s);
        QCOMPARE(assistant->ollama.chats.size(), 3);
    }

    void aPhotoIsScaledDownForTheChosenAgent()
    {
        assistant->ollama.vision = true;
        assistant->home.set("agents.cook.system_prompt", "'You cook.'");
        QVERIFY(begin());
        EVENTUALLY_EQUAL(phone->count("#agent option"), 2);
        phone->evaluate(R"((async () => {
            agent.value = 'cook';
            agent.dispatchEvent(new Event('change'));
            const canvas = new OffscreenCanvas(4000, 3000);
            canvas.getContext('2d');
            const files = new DataTransfer();
            files.items.add(new File([await canvas.convertToBlob()], 'a.png'));
            files.items.add(new File(['no photo'], 'b.png'));
            picker.files = files.files;
            picker.dispatchEvent(new Event('change'));
        })())");
        EVENTUALLY_EQUAL(phone->text(".trouble"), u"That file could not be opened as a photo."_s);
        QVERIFY(exchange(u"What is it?"_s, u"Soup."_s));
        VERIFY_CONTAINS(QString::fromUtf8(assistant->lastChat().body), "You cook."_L1);
        const QByteArray sent =
            lastMessageToModel().value("images"_L1).toArray().first().toString().toLatin1();
        QCOMPARE(phone
                     ->evaluate("createImageBitmap(new Blob([Uint8Array.from(atob('" + sent
                                + "'), each => each.charCodeAt(0))]))"
                                  ".then(image => `${image.width} ${image.height}`)")
                     .toString(),
                 u"1280 960"_s);
    }

    void inJapaneseItTypesHaltsAndExits()
    {
        phone->setLanguage(u"ja"_s);
        QVERIFY(begin() && phone->tap("#message"));
        phone->call(u"Input.imeSetComposition"_s,
                    {{u"text"_s, u"きょう"_s}, {u"selectionStart"_s, 3}, {u"selectionEnd"_s, 3}});
        phone->press(Key::Enter);
        QCOMPARE(phone->draft().trimmed(), u"きょう"_s);

        QVERIFY(phone->send(u"今日"_s) && assistant->nextChat());
        assistant->lastChat().refuse(500, u"out of memory"_s);
        EVENTUALLY(phone->text(".failure").startsWith(u"問題が起きました。"_s));
        QVERIFY(!phone->text("#app").contains("memory"_L1));

        Installation &home = assistant->home;
        QCOMPARE(home.perform({.kind = ActionKind::Halt, .dryRun = false}).status, 200);
        EVENTUALLY_EQUAL(phone->text("#banner"), u"アシスタントは現在、停止されています。"_s);
        EVENTUALLY_EQUAL(home.processes(u"web-chat"_s).size(), 1);
        QCOMPARE(home.requestExit(home.processes(u"web-chat"_s).value(0).id).status, 200);
        EVENTUALLY_EQUAL(phone->text(".door h1"), u"チャットを終了しました"_s);
        EVENTUALLY(home.processes(u"web-chat"_s).isEmpty());
    }

    void itCanBeAddedToAHomeScreen()
    {
        QVERIFY(assistant->start());
        const Answer manifest = get(assistant->home.brainUrl(u"/chat/manifest.webmanifest"_s));
        QCOMPARE(manifest["display"].toString(), u"standalone"_s);
        QCOMPARE(manifest["icons"].toArray().size(), 2);
        for (const QJsonArray icons = manifest["icons"].toArray(); const QJsonValue icon : icons)
            QCOMPARE(get(assistant->home.brainUrl("/chat/"_L1 + icon["src"_L1].toString())).status, 200);
    }
};

QTEST_GUILESS_MAIN(ChatPageTest)
#include "tst_chatpage.moc"
