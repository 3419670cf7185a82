#include "support/installation.h"
#include "support/ollama.h"
#include "support/testing.h"

#include <QRegularExpression>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// The real SDKs against the real Ollama, directly and through the Brain.
class SdksTest : public QObject
{
    Q_OBJECT

    Ollama ollama;
    Installation home;
    QStringList allCalls;
    QJsonObject direct;

    /// With a prefix, the agents of those names.
    static QJsonObject models(const QString &chat, const QString &prefix = {})
    {
        return {{u"chat"_s, QString(prefix + chat)},
                {u"thinker"_s, QString(prefix + "thinker"_L1)},
                {u"caller"_s, QString(prefix + "caller"_L1)},
                {u"embedder"_s, u"embedder"_s}};
    }
    static std::unique_ptr<ChildProcess> node(const QStringList &arguments)
    {
        return std::make_unique<ChildProcess>(findTool(u"node"_s),
                                              QStringList{sourcePath(u"tests/gateway/sdks.js"_s)} + arguments,
                                              QProcessEnvironment());
    }
    std::unique_ptr<ChildProcess> start(const QUrl &server, const QJsonObject &names,
                                        const QStringList &calls, Role role = Role::Conversation) const
    {
        return node(QStringList{server.toString(), QString::fromLatin1(home.token(role)),
                                QString::fromUtf8(toCompactJson(names))}
                    + calls);
    }
    static QJsonObject outcomesOf(ChildProcess &process)
    {
        process.waitForExit();
        const auto outcomes = parseJsonObject(process.output().section(u'\n', 1).toUtf8());
        if (!outcomes)
            qWarning().noquote() << process.errors();
        return outcomes ? *outcomes : QJsonObject();
    }
    static QString textOf(const QJsonValue &outcome)
    {
        return QString::fromUtf8(toCompactJson(outcome.toObject()));
    }
    QStringList callsLike(const QString &pattern) const
    {
        return allCalls.filter(QRegularExpression(pattern));
    }
    int inFlight() const { return home.status().conversations.inFlight; }
    Answer control(ActionKind kind) const
    {
        return home.perform({.kind = kind, .dryRun = false, .level = HaltLevel::Abort});
    }

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        REQUIRE(!findTool(u"node"_s).isEmpty(), "Node.js is not installed");
        REQUIRE(QFile::exists(sourcePath(u"node_modules/ollama"_s)),
                "The SDKs are not installed: run npm ci");
        ollama.keepLoaded(16);
        QVERIFY(ollama.start());
        QVERIFY(ollama.createModel(u"tiny"_s, {u"--stop"_s}));
        QVERIFY(ollama.createModel(u"embedder"_s, {u"--embedding"_s})
                && ollama.createThinkingModel(u"thinker"_s));
        QVERIFY(ollama.createToolCallingModel(u"caller"_s, u"lights"_s, u"{\"room\": \"hall\"}"_s));
        home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        home.set("agents.default.model", "'tiny'");
        for (const QByteArray &model : {"tiny"_ba, "thinker"_ba, "caller"_ba}) {
            home.set("agents.my-" + model + ".model", '\'' + model + '\'');
            home.set("agents.my-" + model + ".system_prompt", "'Be brief.'");
        }
        QVERIFY(home.startBrain());

        const auto listing = node({u"list"_s});
        QCOMPARE(listing->waitForExit(), 0);
        allCalls = listing->output().trimmed().split(u'\n');
        direct = outcomesOf(*start(ollama.url(), models(u"tiny"_s), allCalls));
        for (const QString &call : std::as_const(allCalls))
            VERIFY_CONTAINS(call + textOf(direct.value(call)), "{\"result\":"_L1);
        VERIFY_CONTAINS(textOf(direct.value(u"vercel text stream")), u"世界🌸"_s);
        VERIFY_CONTAINS(textOf(direct.value(u"openai chat thinking")), u"Let me ponder."_s);
        VERIFY_CONTAINS(textOf(direct.value(u"anthropic tools")), u"hall"_s);
    }

    void cleanup() { QCOMPARE(control(ActionKind::Resume).status, 200); }

    void everyCallGivesTheSameThroughTheBrain_data()
    {
        QTest::addColumn<QString>("prefix");
        QTest::newRow("naming a model") << QString();
        QTest::newRow("naming an agent") << u"my-"_s;
    }
    void everyCallGivesTheSameThroughTheBrain()
    {
        QFETCH(QString, prefix);
        const QJsonObject relayed = outcomesOf(*start(home.brainUrl(), models(u"tiny"_s, prefix), allCalls));
        for (const QString &call : std::as_const(allCalls))
            QCOMPARE(call + textOf(relayed[call]), call + textOf(direct.value(call)));
        QCOMPARE(inFlight(), 0);
        QCOMPARE(home.status().answers.lastHour.failed, 0);
    }

    void everyCallThatRunsAModelIsInFlightAndEndsAtAHalt()
    {
        const QStringList calls = callsLike(u"^(?!listing)"_s);
        ollama.sendSignal(SIGSTOP);
        const auto thaw = qScopeGuard([this] { ollama.sendSignal(SIGCONT); });
        const auto client = start(home.brainUrl(), models(u"tiny"_s), calls);
        EVENTUALLY_EQUAL(inFlight(), int(calls.size()));
        QCOMPARE(control(ActionKind::Halt).status, 200);
        const QJsonObject outcomes = outcomesOf(*client);
        for (const QString &call : calls) {
            VERIFY_CONTAINS(call + textOf(outcomes[call]), "The operator has halted the Brain"_L1);
            QCOMPARE(outcomes[call]["status"_L1], 503);
        }
        QCOMPARE(inFlight(), 0);
    }

    void aHaltInMidStreamIsAnErrorInEverySdk()
    {
        const QStringList calls = callsLike(u"stream$"_s);
        QVERIFY(!calls.isEmpty());
        for (const QString &call : calls) {
            // A model for each, since after a hang-up Ollama may never answer with that one again.
            const QString seed = QString::number(calls.indexOf(call) + 1);
            const QString endless = "endless-"_L1 + seed;
            QVERIFY(ollama.createModel(endless, {u"--seed"_s, seed}));
            const auto client = start(home.brainUrl(), models(endless), {call});
            EVENTUALLY(client->output().startsWith("......"_L1) || !client->isRunning());
            VERIFY_CONTAINS(call + client->output() + client->errors(), call + "......"_L1);
            QCOMPARE(control(ActionKind::Halt).status, 200);
            VERIFY_CONTAINS(call + textOf(outcomesOf(*client).value(call)),
                            "The operator has halted the Brain"_L1);
            QCOMPARE(control(ActionKind::Resume).status, 200);
        }
    }

    void listingWorksDuringAHalt()
    {
        QCOMPARE(control(ActionKind::Halt).status, 200);
        const QStringList calls = callsLike(u"^listing"_s);
        const QJsonObject outcomes = outcomesOf(*start(home.brainUrl(), models(u"tiny"_s), calls));
        for (const QString &call : calls)
            QCOMPARE(call + textOf(outcomes[call]), call + textOf(direct.value(call)));
    }

    void aMalformedRequestIsToldItsField()
    {
        const auto refusal = [this](const QString &route, const QByteArray &message) {
            return QString::fromUtf8(
                post(home.brainUrl(route), home.token(Role::Conversation),
                     json("{'model': 'tiny', 'messages': [{'role': 'user', " + message + "}]}"))
                    .body);
        };
        VERIFY_CONTAINS(refusal(u"/v1/messages"_s, "'content': 'Hi'"), "\"max_tokens\""_L1);
        VERIFY_CONTAINS(refusal(u"/api/chat"_s, "'content': []"), "content\""_L1);
        VERIFY_CONTAINS(refusal(u"/api/chat"_s, "'images': ['data:x']"), "\"images\""_L1);
    }

    void everySdkCanReadARefusal()
    {
        const QStringList calls{u"openai chat"_s, u"openai responses"_s, u"vercel text"_s,
                                u"anthropic message"_s, u"ollama chat stream"_s};
        const QJsonObject unknown = outcomesOf(*start(home.brainUrl(), models(u"nope"_s), calls));
        const QJsonObject viewer = outcomesOf(*start(home.brainUrl(), models(u"tiny"_s), calls, Role::View));
        for (const QString &call : calls) {
            VERIFY_CONTAINS(call + textOf(unknown[call]), "Ollama has no such model"_L1);
            QCOMPARE(unknown[call]["status"_L1], 404);
            VERIFY_CONTAINS(call + textOf(viewer[call]), "Use the conversation token"_L1);
            QCOMPARE(viewer[call]["status"_L1], 403);
        }
    }
};

QTEST_GUILESS_MAIN(SdksTest)
#include "tst_sdks.moc"
