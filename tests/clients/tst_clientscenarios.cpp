#include "driver.h"
#include "relay.h"
#include "uiclient/assistants.h"
#include "uiclient/uitesting.h"

#include <QJsonArray>

using namespace mimamori;
using namespace mimamori::test;

namespace {

const QString first = u"first"_s;
const QString second = u"second"_s;

QString summaryOf(const QJsonObject &ending)
{
    return u"%1 %2: %3"_s.arg(ending["code"_L1].toString(), ending["stop_reason"_L1].toString(),
                              ending["text"_L1].toString());
}

} // namespace

/// Each scenario runs once for each client library, against the real Brain.
class ClientScenariosTest : public QObject
{
    Q_OBJECT

    void connectTo(const QUrl &url, const QByteArray &token = {})
    {
        QFETCH_GLOBAL(QString, library);
        const QByteArray used = token.isEmpty() ? assistant->home.token(Role::Conversation) : token;
        client = Driver::start(library, assistant->home, {url, QString::fromLatin1(used), sessionId});
    }

    QJsonObject ending(const QString &id = first) { return client->take(u"finished"_s, id); }
    QString textOf(const QString &id = first) { return client->texts(u"text"_s, id).join(QString()); }

    /// Leaves the first answer in flight, once the client has heard "Once".
    bool beginStory(const QByteArray &options = "{}")
    {
        client->ask(first, u"Tell a story."_s, options);
        return assistant->beginToSay(u"Once"_s) && waitUntil([this] { return textOf() == "Once"_L1; });
    }

    QString settle(const QString &command, const QJsonObject &prompt, const QJsonValue &value)
    {
        return client->call(command, {{u"prompt"_s, prompt["prompt"_L1]}, {u"value"_s, value}});
    }

    QString lastToldToModel() const
    {
        const QJsonArray messages = assistant->lastChat().json.value("messages"_L1).toArray();
        return QString::fromUtf8(toCompactJson(messages.last().toObject()));
    }

    std::unique_ptr<ScriptedAssistant> assistant; ///< Shared, until a scenario fails or ends the Brain.
    std::unique_ptr<Driver> client;
    QUuid sessionId;

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("library");
        for (const char *library : {"python", "asyncio", "node", "qt"})
            QTest::newRow(library) << QString::fromLatin1(library);
    }

    void init()
    {
        QFETCH_GLOBAL(QString, library);
        if (library == "node"_L1)
            REQUIRE(!findTool(library).isEmpty(), "node is not installed");
        else if (library != "qt"_L1)
            REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed");
        if (!assistant) {
            assistant = std::make_unique<ScriptedAssistant>();
            assistant->ollama.vision = assistant->ollama.thinking = true;
            assistant->home.set("agents.default.tools.ask_user", "'allow'");
            assistant->home.set("agents.brief.max_output_tokens", "50");
            QVERIFY(assistant->start());
        }
        sessionId = QUuid::createUuid();
        connectTo(assistant->home.brainUrl());
    }

    void cleanup()
    {
        client.reset();
        if (assistant && (QTest::currentTestFailed() || !assistant->home.brain->isRunning()))
            assistant.reset();
    }

    void cleanupTestCase() { assistant.reset(); }

    void anAnswerStreamsAndStaysInTheSession()
    {
        QCOMPARE(client->call(u"ready"_s), u"ok"_s);
        QCOMPARE(client->call(u"keep_alive"_s), u"unknown_session"_s);
        client->ask(first, u"元気？"_s);
        QVERIFY(assistant->beginToSay(u"はい、"_s));
        EVENTUALLY_EQUAL(textOf(), u"はい、"_s);
        assistant->lastChat().say(u"元気です🌸"_s);
        assistant->lastChat().finish();

        const QJsonObject answer = ending();
        QCOMPARE(summaryOf(answer), u"ok end: はい、元気です🌸"_s);
        QCOMPARE(textOf(), u"はい、元気です🌸"_s);
        QCOMPARE(answer["agent"_L1].toString(), u"default"_s);
        QCOMPARE(answer["output_tokens"_L1].toInt(), 2);

        connectTo(assistant->home.brainUrl());
        QCOMPARE(client->call(u"keep_alive"_s), u"ok"_s);
        QCOMPARE(client->history(), (QStringList{u"user: 元気？"_s, u"assistant: はい、元気です🌸 (end)"_s}));
        QCOMPARE(client->call(u"remove"_s), u"ok"_s);
        QCOMPARE(client->history(), QStringList{u"unknown_session"_s});
    }

    void everyOptionReachesTheModel()
    {
        client->ask(first, u"What is this?"_s,
                    "{'agent': 'brief', 'png': 'iVBORw0KGgo=', 'response_schema': {'type': 'object'}, "
                    "'max_output_tokens': 7, 'think': false, 'context': 'in the kitchen'}");
        QVERIFY(assistant->beginToSay(u"{"_s));
        const QJsonObject request = assistant->lastChat().json;
        QCOMPARE(request["format"_L1].toObject(), object("{'type': 'object'}"));
        QCOMPARE(request["options"_L1]["num_predict"_L1].toInt(), 7);
        QCOMPARE(request["think"_L1], QJsonValue(false));
        VERIFY_CONTAINS(lastToldToModel(), "iVBORw0KGgo="_L1);
        VERIFY_CONTAINS(lastToldToModel(), "in the kitchen"_L1);

        assistant->lastChat().finish(u"length"_s);
        const QJsonObject answer = ending();
        QCOMPARE(summaryOf(answer), u"ok max_tokens: {"_s);
        QCOMPARE(answer["agent"_L1].toString(), u"brief"_s);
    }

    void aCancelledAnswerKeepsItsTextAndLetsTheNextBegin()
    {
        QVERIFY(beginStory());
        client->ask(second, u"And a poem."_s, "{'progress': true}");
        EVENTUALLY_EQUAL(client->texts(u"waiting"_s, second), QStringList{u"queue"_s});

        const auto &story = assistant->lastChat();
        client->cancel(first);
        QCOMPARE(summaryOf(ending()), u"ok aborted: Once"_s);
        EVENTUALLY(!story.isOpen());
        QVERIFY(assistant->say(u"Roses"_s));
        QCOMPARE(summaryOf(ending(second)), u"ok end: Roses"_s);
    }

    void aQuestionCanInterruptTheLast()
    {
        QVERIFY(beginStory());
        client->ask(second, u"Stop."_s, "{'interrupts': true}");
        QCOMPARE(summaryOf(ending()), u"ok aborted: Once"_s);
        QVERIFY(assistant->say(u"Fine."_s));
        QCOMPARE(summaryOf(ending(second)), u"ok end: Fine."_s);
    }

    void aToolRunsOnlyOnceApproved()
    {
        const qsizetype switchedBefore = assistant->lightsSwitched();
        client->ask(first, u"Lights!"_s, "{'progress': true, 'think': true}");
        auto *chat = assistant->nextChat();
        QVERIFY(chat);
        chat->think(u"Which room?"_s);
        chat->callTool(u"lights"_s, QJsonObject{{u"room"_s, u"台所\u200b"_s}});
        chat->finish();
        const QJsonObject refused = client->take(u"approval"_s, first);
        QCOMPARE(refused["text"_L1].toString(), u"lights {\"room\":\"台所\\u200b\"}"_s);
        QCOMPARE(settle(u"approve"_s, refused, false), u"ok"_s);
        QCOMPARE(settle(u"approve"_s, refused, true), u"unknown_approval"_s);

        QVERIFY(assistant->callLights());
        QCOMPARE(settle(u"approve"_s, client->take(u"approval"_s, first), true), u"ok"_s);
        QVERIFY(assistant->say(u"Done."_s));
        QCOMPARE(ending().value("tools"_L1).toArray(), (QJsonArray{u"lights refused"_s, u"lights done"_s}));
        QCOMPARE(assistant->lightsSwitched(), switchedBefore + 1);
        QCOMPARE(client->texts(u"waiting"_s, first).value(0), u"model"_s);
        QCOMPARE(client->texts(u"thinking"_s, first), QStringList{u"Which room?"_s});
        QCOMPARE(
            client->texts(u"tool"_s, first),
            (QStringList{u"lights refused"_s, u"lights: Switch the lights in a room"_s, u"lights done"_s}));
    }

    void aDryRunHasNoEffect()
    {
        const qsizetype switchedBefore = assistant->lightsSwitched();
        client->ask(first, u"Lights!"_s, "{'dry_run': true}");
        QVERIFY(assistant->callLights());
        QCOMPARE(settle(u"approve"_s, client->take(u"approval"_s, first), true), u"ok"_s);
        QVERIFY(assistant->say(u"Done."_s));
        QCOMPARE(ending().value("tools"_L1).toArray(), QJsonArray{u"lights dry_run"_s});
        QCOMPARE(assistant->lightsSwitched(), switchedBefore);
    }

    void theModelAsksBack()
    {
        client->ask(first, u"Lights!"_s);
        auto *chat = assistant->nextChat();
        QVERIFY(chat);
        chat->callTool(u"ask_user"_s, object("{'question': 'Where?', 'choices': ['hall', 'attic']}"));
        chat->finish();
        const QJsonObject question = client->take(u"question"_s, first);
        QCOMPARE(question["text"_L1].toString(), u"Where? hall/attic"_s);
        QCOMPARE(settle(u"answer"_s, question, u"台所"_s), u"ok"_s);
        QCOMPARE(settle(u"answer"_s, question, u"hall"_s), u"unknown_question"_s);
        QVERIFY(assistant->say(u"I see."_s));
        VERIFY_CONTAINS(lastToldToModel(), u"台所"_s);
        QCOMPARE(summaryOf(ending()), u"ok end: I see."_s);
    }

    void aProvidersRefusalTellsWhichToolsRan()
    {
        client->ask(first, u"Lights!"_s);
        QVERIFY(assistant->callLights(u"hall"_s, u"At once."_s));
        QCOMPARE(settle(u"approve"_s, client->take(u"approval"_s, first), true), u"ok"_s);
        auto *chat = assistant->nextChat();
        QVERIFY(chat);
        chat->refuse(400, u"no"_s);
        const QJsonObject answer = ending();
        QCOMPARE(summaryOf(answer), u"provider_failed aborted: At once."_s);
        QCOMPARE(answer["provider_status"_L1].toInt(), 400);
        QCOMPARE(answer["tools_that_ran"_L1].toArray(), QJsonArray{u"lights"_s});
    }

    void aLingeringAnswerOutlivesItsClient()
    {
        QVERIFY(beginStory("{'linger': 60}"));

        connectTo(assistant->home.brainUrl());
        client->ask(first, u"Tell a story."_s, "{'linger': 60}");
        EVENTUALLY_EQUAL(textOf(), u"Once"_s);
        assistant->lastChat().say(u" more"_s);
        assistant->lastChat().finish();
        QCOMPARE(summaryOf(ending()), u"ok end: Once more"_s);

        client->ask(first, u"Tell a story."_s);
        QCOMPARE(summaryOf(ending()), u"ok end: Once more"_s);
    }

    void aLingeringAnswerOutlivesItsConnection()
    {
        Relay relay(assistant->home.brainUrl());
        connectTo(relay.url());
        client->ask(first, u"Lights!"_s, "{'linger': 60, 'progress': true, 'think': true}");
        auto *chat = assistant->nextChat();
        QVERIFY(chat);
        chat->think(u"The attic?"_s);
        chat->callTool(u"lights"_s, object("{'room': 'attic'}"));
        chat->finish();
        QCOMPARE(settle(u"approve"_s, client->take(u"approval"_s, first), false), u"ok"_s);
        QVERIFY(assistant->callLights(u"hall"_s, u"はい🌸"_s));
        const QJsonObject approval = client->take(u"approval"_s, first);
        relay.cut();

        EVENTUALLY_EQUAL(client->texts(u"connection"_s, first), (QStringList{u"lost"_s, u"joined"_s}));
        QCOMPARE(settle(u"approve"_s, approval, true), u"ok"_s);
        QVERIFY(assistant->say(u"Done."_s));
        const QJsonObject answer = ending();
        QCOMPARE(answer["stop_reason"_L1].toString(), u"end"_s);
        QCOMPARE(textOf(), answer["text"_L1].toString());
        QCOMPARE(client->texts(u"approval"_s, first).size(), 2);
        QCOMPARE(client->texts(u"thinking"_s, first), QStringList{u"The attic?"_s});
        QCOMPARE(
            client->texts(u"tool"_s, first),
            (QStringList{u"lights refused"_s, u"lights: Switch the lights in a room"_s, u"lights done"_s}));
    }

    void aLingeringAnswerIsGivenUpInTheEnd()
    {
        Relay relay(assistant->home.brainUrl());
        connectTo(relay.url());
        QVERIFY(beginStory("{'linger': 1}"));
        relay.sever();
        QCOMPARE(summaryOf(ending()), u"unreachable aborted: Once"_s);
        QCOMPARE(client->texts(u"connection"_s, first), QStringList{u"lost"_s});
    }

    void aCancellationReachesALingeringAnswerOnceTheConnectionIsBack()
    {
        Relay relay(assistant->home.brainUrl());
        connectTo(relay.url());
        QVERIFY(beginStory("{'linger': 600}"));
        relay.sever();
        EVENTUALLY_EQUAL(client->texts(u"connection"_s, first), QStringList{u"lost"_s});
        client->cancel(first);
        QCOMPARE(summaryOf(ending()), u"ok aborted: Once"_s);

        QVERIFY(assistant->lastChat().isOpen());
        QVERIFY(relay.mend());
        EVENTUALLY(!assistant->lastChat().isOpen());
    }

    void aRemovedSessionIsNotBegunAnewByItsLingeringAnswer()
    {
        Relay relay(assistant->home.brainUrl());
        connectTo(relay.url());
        QVERIFY(beginStory("{'linger': 600}"));
        relay.sever();
        EVENTUALLY_EQUAL(client->texts(u"connection"_s, first), QStringList{u"lost"_s});
        QVERIFY(relay.mend());
        QCOMPARE(client->call(u"remove"_s), u"ok"_s);
        QCOMPARE(summaryOf(ending()), u"ok aborted: Once"_s);
        QCOMPARE(client->history(), QStringList{u"unknown_session"_s});
    }

    void aLingeringAnswerKeepsItsTextThroughACrash()
    {
        QVERIFY(beginStory("{'linger': 600}"));
        assistant->home.brain->kill();
        EVENTUALLY_EQUAL(client->texts(u"connection"_s, first), QStringList{u"lost"_s});
        QVERIFY(assistant->start());
        QCOMPARE(summaryOf(ending()), u"ok aborted: Once"_s);
    }

    void aRefusalHasItsCode()
    {
        QCOMPARE(client->call(u"warm"_s), u"ok"_s);
        QCOMPARE(client->call(u"warm"_s, {{u"value"_s, u"nobody"_s}}), u"unknown_agent"_s);

        connectTo(assistant->home.brainUrl(), "not-this-brains-token");
        client->ask(first, u"Hello"_s);
        QCOMPARE(summaryOf(ending()), u"unauthorized aborted: "_s);
    }

    void aReservationTellsItsEnd()
    {
        Installation home; // Without an Ollama, since the scripted one takes an unload for a fault.
        QCOMPARE(home.cli({u"reserve"_s, u"--for"_s, u"1h"_s}).exitCode, 0);
        QVERIFY(home.startBrain());
        connectTo(home.brainUrl(), home.token(Role::Conversation));
        EVENTUALLY_EQUAL(client->call(u"ready"_s), u"gpu_reserved"_s);
        client->ask(first, u"Hello"_s);
        const QJsonObject answer = ending();
        QCOMPARE(summaryOf(answer), u"gpu_reserved aborted: "_s);
        QVERIFY(QDateTime::fromString(answer["subject"_L1].toString(), Qt::ISODate)
                > QDateTime::currentDateTimeUtc());
    }

    void anAnswerThatACrashCutsNeverLooksWhole()
    {
        QVERIFY(beginStory());
        assistant->home.brain->kill();
        QCOMPARE(summaryOf(ending()), u"unreachable aborted: Once"_s);
        QCOMPARE(client->history(), QStringList{u"unreachable"_s});
    }
};

QTEST_GUILESS_MAIN(ClientScenariosTest)
#include "tst_clientscenarios.moc"
