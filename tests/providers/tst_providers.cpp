#include "asker.h"
#include "browser/nginx.h"
#include "llamaserver.h"
#include "protocol/address.h"
#include "support/ollama.h"
#include "support/testing.h"

#include <QSslConfiguration>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// The three kinds against real servers: Ollama for its own, and llama-server for the other two.
class ProvidersTest : public QObject
{
    Q_OBJECT

    const QString recital = u"Hello from tiny. こんにちは、世界🌸。\n"_s;
    const QJsonObject hall{{u"room"_s, u"hall"_s}};
    Ollama ollama;
    LlamaServer llama;
    LlamaServer toolLlama;

    Asker askerOf(ProviderKind kind, const QString &model = u"tiny"_s) const
    {
        if (kind == ProviderKind::Ollama)
            return Asker({.url = ollama.url()}, model);
        return Asker({.kind = kind, .url = model == "caller"_L1 ? toolLlama.url() : llama.url()}, {},
                     QByteArray(LlamaServer::key));
    }

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE(Ollama::isInstalled() && LlamaServer::isInstalled(),
                "Ollama or llama-server is not installed");
        const QString arguments = QString::fromUtf8(toCompactJson(hall));
        QVERIFY(ollama.start());
        QVERIFY(ollama.createModel(u"tiny"_s));
        QVERIFY(ollama.createToolCallingModel(u"caller"_s, u"lights"_s, arguments));
        QVERIFY(llama.start());
        QVERIFY(toolLlama.startCallingTool(u"lights"_s, arguments));
    }

    void isReadyAndKnowsItsCapabilitiesWithoutLoading_data() { addKinds(); }
    void isReadyAndKnowsItsCapabilitiesWithoutLoading()
    {
        QFETCH(ProviderKind, kind);
        const Asker asker = askerOf(kind);
        QCOMPARE(asker.readiness(), "ready"_L1);
        const auto can = asker.describe();
        VERIFY_OK(can);
        QVERIFY(can->streaming && !can->vision && !can->toolCalling);
        QCOMPARE(can->structuredOutput, kind != ProviderKind::Anthropic);
        QVERIFY(askerOf(kind, u"caller"_s).describe()->toolCalling);
        QCOMPARE(ollama.loadedModelCount(), 0);
    }

    void streamsAnAnswerWithItsUsage_data() { addKinds(); }
    void streamsAnAnswerWithItsUsage()
    {
        QFETCH(ProviderKind, kind);
        const Asker asker = askerOf(kind);
        const auto asked = asker.begin(question(u"Hi"_s, 12));
        const auto answer = asked->wait();
        VERIFY_OK(answer);
        QCOMPARE(answer->text, recital);
        QCOMPARE(asked->pieces.join(QString()), recital);
        QCOMPARE_GT(asked->pieces.size(), 1);
        QCOMPARE(answer->stopReason, StopReason::MaxTokens);
        QCOMPARE(answer->usage.outputTokens, 12);
        EVENTUALLY_EQUAL(asker.describe()->contextTokens,
                         kind == ProviderKind::Ollama ? 4096 : LlamaServer::contextTokens);

        // The tiny model takes a token for each byte, so the count shows what reached it.
        CompletionRequest longer = question(u"Hi"_s, 1);
        longer.system = QString(100, u's');
        longer.messages +=
            {{Speaker::Assistant, {QString(100, u'a')}}, {Speaker::User, {QString(100, u'u')}}};
        QCOMPARE_GE(asker.ask(longer)->usage.inputTokens.value(), answer->usage.inputTokens.value() + 300);
    }

    void stopsAtAStopSequence_data() { addKinds(); }
    void stopsAtAStopSequence()
    {
        QFETCH(ProviderKind, kind);
        CompletionRequest request = question(u"Hi"_s);
        request.sampling = {.temperature = 0.5, .topP = 0.9, .stop = {u" tiny"_s}};
        const auto answer = askerOf(kind).ask(request);
        VERIFY_OK(answer);
        QCOMPARE(answer->text, "Hello from"_L1);
        QCOMPARE(answer->stopReason, StopReason::End);
    }

    void callsAToolAndTakesItsResult_data() { addKinds(); }
    void callsAToolAndTakesItsResult()
    {
        QFETCH(ProviderKind, kind);
        const Asker asker = askerOf(kind, u"caller"_s);
        CompletionRequest request = question(u"Lights, please"_s, 100);
        request.tools = {lightsTool()};
        const auto first = asker.ask(request);
        VERIFY_OK(first);
        QCOMPARE(first->stopReason, StopReason::ToolUse);
        QCOMPARE(first->toolUses.size(), 1);
        const ToolUse use = first->toolUses.first();
        QCOMPARE(use.name, "lights"_L1);
        QCOMPARE(use.input, hall);

        request.messages += {{Speaker::Assistant, {use}},
                             {Speaker::Tool, {ToolResult{use.id, use.name, QString(200, u'r')}}}};
        const auto second = asker.ask(request);
        VERIFY_OK(second);
        QCOMPARE_GE(second->usage.inputTokens.value(), first->usage.inputTokens.value() + 200);
    }

    void canBeMadeToCallATool_data() { addKinds(); }
    void canBeMadeToCallATool()
    {
        QFETCH(ProviderKind, kind);
        CompletionRequest request = question(u"Hi"_s, 200);
        request.tools = {lightsTool()};
        request.mustCallTool = true;
        const auto answer = askerOf(kind, u"caller"_s).ask(request);
        VERIFY_OK(answer);
        QCOMPARE(answer->toolUses.value(0).name, "lights"_L1);
        QVERIFY(answer->toolUses.first().input.isObject());
        QCOMPARE(answer->text, QString());
    }

    void keepsToASchemaOrRefuses_data() { addKinds(); }
    void keepsToASchemaOrRefuses()
    {
        QFETCH(ProviderKind, kind);
        CompletionRequest request = question(u"Hi"_s, 100);
        request.responseSchema = *parseJsonObject(
            R"({"type": "object", "properties": {"room": {"const": "hall"}}, "required": ["room"]})");
        const auto answer = askerOf(kind).ask(request);
        if (kind == ProviderKind::Anthropic) {
            QCOMPARE(codeOf(answer), "unsupported_capability"_L1);
            return;
        }
        VERIFY_OK(answer);
        QCOMPARE(parseJsonObject(answer->text.toUtf8()), Result<QJsonObject>(hall));
    }

    void refusesWhatTheModelLacks_data() { addKinds(); }
    void refusesWhatTheModelLacks()
    {
        QFETCH(ProviderKind, kind);
        CompletionRequest withImage = question(u"What is this?"_s, 1);
        withImage.messages.first().blocks.append(Image{u"image/png"_s, "AAAA"_ba});
        QCOMPARE(codeOf(askerOf(kind).ask(withImage)), "unsupported_capability"_L1);
        CompletionRequest withTool = question(u"Hi"_s, 1);
        withTool.tools = {lightsTool()};
        QCOMPARE(codeOf(askerOf(kind).ask(withTool)), "unsupported_capability"_L1);
    }

    void neverCutsAPrompt_data() { addKinds(); }
    void neverCutsAPrompt()
    {
        QFETCH(ProviderKind, kind);
        CompletionRequest request = question(QString(3000, u'x'), 1);
        request.messages += {{Speaker::Assistant, {QString(3000, u'y')}}, {Speaker::User, {u"And?"_s}}};
        QCOMPARE(codeOf(askerOf(kind).ask(request)), "context_length_exceeded"_L1);
    }

    /// Not Ollama, which now and then deadlocks after any client's hang-up.
    void aCancelFreesTheServerForTheNextRequest_data()
    {
        QTest::addColumn<ProviderKind>("kind");
        for (const ProviderKind kind : {ProviderKind::OpenAi, ProviderKind::Anthropic})
            QTest::newRow(wireName(kind).data()) << kind;
    }
    void aCancelFreesTheServerForTheNextRequest()
    {
        QFETCH(ProviderKind, kind);
        const Asker asker = askerOf(kind);
        const auto endless = asker.begin(question(u"Hi"_s, 1'000'000));
        EVENTUALLY(!endless->pieces.isEmpty());
        const bool hadEnded = endless->result.has_value();
        endless->cancellation.cancel();
        const qsizetype heard = endless->pieces.size();
        VERIFY_OK(asker.ask(question(u"Hi"_s, 1)));
        QCOMPARE(endless->pieces.size(), heard);
        QCOMPARE(endless->result.has_value(), hadEnded);
    }

    void theUrlMayEndInV1_data() { addKinds(); }
    void theUrlMayEndInV1()
    {
        QFETCH(ProviderKind, kind);
        const QUrl server = kind == ProviderKind::Ollama ? ollama.url() : llama.url();
        const Asker asker({.kind = kind, .url = withPath(server, u"/v1"_s)}, u"tiny"_s,
                          QByteArray(LlamaServer::key));
        VERIFY_OK(asker.ask(question(u"Hi"_s, 1)));
    }

    void httpsWorksOnlyWithATrustedCertificate()
    {
        REQUIRE(!Nginx::program().isEmpty(), "nginx is not installed");
        REQUIRE(!findTool(u"openssl"_s).isEmpty(), "openssl is not installed");
        const QTemporaryDir folder;
        const QString key = folder.filePath(u"key.pem"_s);
        const QString certificate = folder.filePath(u"certificate.pem"_s);
        const QStringList selfSigned =
            u"req -x509 -newkey rsa:2048 -nodes -subj /CN=tiny -addext subjectAltName=IP:127.0.0.1"_s.split(
                u' ');
        QCOMPARE(runToEnd(findTool(u"openssl"_s),
                          selfSigned + QStringList{u"-keyout"_s, key, u"-out"_s, certificate}, {})
                     .exitCode,
                 0);
        const QUrl url(u"https://127.0.0.1:%1/ops/ollama"_s.arg(reservePort()));
        Nginx proxy;
        QVERIFY(proxy.start(
            u"listen %1 ssl; ssl_certificate \"%2\"; ssl_certificate_key \"%3\"; location /ops/ollama/ { proxy_pass %4/; }"_s
                .arg(url.authority(), certificate, key, ollama.url().toString())));
        const Asker asker({.url = url}, u"tiny"_s);
        VERIFY_CONTAINS(failureOf(asker.ask(question(u"Hi"_s, 1))), "certificate"_L1);

        QSslConfiguration trusting = QSslConfiguration::defaultConfiguration();
        QVERIFY(trusting.addCaCertificates(certificate));
        QSslConfiguration::setDefaultConfiguration(trusting);
        const auto answer = asker.ask(question(u"Hi"_s, 1200));
        VERIFY_OK(answer);
        QCOMPARE(answer->text, recital.repeated(100));
    }

    void aWrongKeyIsNoticedBeforeAnyTurn()
    {
        for (const ProviderKind kind : {ProviderKind::OpenAi, ProviderKind::Anthropic}) {
            const Asker asker({.kind = kind, .url = llama.url()}, {}, "wrong"_ba);
            QCOMPARE(asker.readiness(), "provider_unreachable"_L1);
            VERIFY_CONTAINS(failureOf(asker.ask(question(u"Hi"_s, 1))), "api_key_env"_L1);
        }
    }

    void ollamaIsKnownBehindItsCompatibleRoutes()
    {
        for (const ProviderKind kind : {ProviderKind::OpenAi, ProviderKind::Anthropic}) {
            const Asker asker({.kind = kind, .url = ollama.url()}, u"tiny"_s);
            QCOMPARE(asker.readiness(), "ready"_L1);
            QVERIFY(!asker.describe()->vision);
            QCOMPARE(asker.ask(question(u"Hi"_s, 12))->text, recital);
            QCOMPARE(Asker({.kind = kind, .url = ollama.url()}).readiness(), "model_not_chosen"_L1);
            QCOMPARE(Asker({.kind = kind, .url = ollama.url()}, u"gone"_s).readiness(), "model_missing"_L1);
        }
    }

    void llamaServerIsSeenThinkingAndCanBeToldNotTo()
    {
        LlamaServer server;
        QVERIFY(server.startThinking());
        for (const ProviderKind kind : {ProviderKind::OpenAi, ProviderKind::Anthropic}) {
            const Asker asker({.kind = kind, .url = server.url()}, {}, QByteArray(LlamaServer::key));
            QVERIFY(asker.describe()->thinking);
            CompletionRequest request = question(u"Hi"_s);
            request.think = Think::On;
            const auto thought = asker.begin(request);
            QCOMPARE(thought->wait()->text, "The answer is 42."_L1);
            QCOMPARE(thought->thinking, "Let me ponder."_L1);
            // The template then writes an empty block into the prompt.
            request.think = Think::Off;
            QVERIFY(asker.ask(request)->usage.inputTokens > thought->wait()->usage.inputTokens);
        }
    }

    void anAnswerWithoutALimitEndsAtTheContextSize()
    {
        const Asker asker({.url = ollama.url(), .contextTokens = 256}, u"tiny"_s);
        const auto answer = asker.ask(question(u"Hi"_s));
        VERIFY_OK(answer);
        QCOMPARE(answer->stopReason, StopReason::MaxTokens);
        QCOMPARE(*answer->usage.inputTokens + *answer->usage.outputTokens,
                 256 + 1); // The last is never read back.
        QCOMPARE(codeOf(asker.ask(question(QString(300, u'x')))), "context_length_exceeded"_L1);
    }

    void aModelThatIsPulledOrReplacedIsNoticed()
    {
        const Asker asker = askerOf(ProviderKind::Ollama, u"new"_s);
        const auto missing = asker.ask(question(u"Hi"_s, 1));
        QCOMPARE(codeOf(missing), "provider_failed"_L1);
        VERIFY_CONTAINS(failureOf(missing), "ollama pull"_L1);

        QVERIFY(ollama.createModel(u"new"_s, {u"--seed"_s, u"1"_s}, "PARAMETER num_ctx 512"_ba));
        VERIFY_OK(asker.describe());
        QCOMPARE(asker.describe()->contextTokens, 512);
        QVERIFY(ollama.createToolCallingModel(u"new"_s, u"lights"_s, u"{}"_s));
        EVENTUALLY(asker.describe()->toolCalling);
    }

    void ollamasRepeatGuardIsNoFinishedAnswer()
    {
        QVERIFY(ollama.createModel(u"laugher"_s, {u"--say"_s, u"ha"_s}));
        VERIFY_CONTAINS(failureOf(askerOf(ProviderKind::Ollama, u"laugher"_s).ask(question(u"Hi"_s))),
                        "without the end mark"_L1);
    }

    void aModelProcessThatDiesFailsTheAnswer()
    {
        // The usual context is full within a second, which on a busy machine may be before the kill.
        QVERIFY(ollama.createModel(u"long"_s, {u"--context"_s, u"65536"_s}, "PARAMETER num_ctx 65536"_ba));
        const Asker asker = askerOf(ProviderKind::Ollama, u"long"_s);
        const auto asked = asker.begin(question(u"Hi"_s, 1'000'000));
        EVENTUALLY(!asked->pieces.isEmpty());
        ollama.signalModelProcesses(SIGKILL);
        VERIFY_CONTAINS(failureOf(asked->wait()), "lost the process"_L1);
    }
};

QTEST_GUILESS_MAIN(ProvidersTest)
#include "tst_providers.moc"
