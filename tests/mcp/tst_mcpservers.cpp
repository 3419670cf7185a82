#include "browser/nginx.h"
#include "browser/phone.h"
#include "faults/faulttesting.h"
#include "mcp/mcpfixture.h"
#include "support/ollama.h"

#include <QNetworkProxy>

using namespace mimamori;
using namespace mimamori::test;

/// MCP's own servers. One listens on every address, so all have a network of their own.
class McpServersTest : public QObject
{
    Q_OBJECT

    std::optional<McpFixture> f;

    static std::unique_ptr<ChildProcess> serveOverHttp(quint16 port)
    {
        QProcessEnvironment environment;
        environment.insert(u"PORT"_s, QString::number(port));
        const QStringList command = McpFixture::realServer(u"server-everything"_s) << u"streamableHttp"_s;
        auto server = std::make_unique<ChildProcess>(command.first(), command.sliced(1), environment);
        std::ignore = waitUntil([&] { return get(QUrl(u"http://127.0.0.1:%1/"_s.arg(port))).status != 0; });
        return server;
    }

private Q_SLOTS:
    void init()
    {
        f.emplace();
        REQUIRE_NAMESPACES();
        REQUIRE(QFile::exists(McpFixture::realServer(u"server-everything"_s).last()),
                "\"npm ci\" has not been run");
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
    }

    void theRealOllamaCallsAToolThatIsApprovedInTheChat()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        REQUIRE(!Browser::program().isEmpty(), "Chromium is not installed");
        Ollama ollama;
        Browser browser;
        const QString note = f->home.path(u"メモ/note.txt"_s);
        writeFile(note, "old");
        QVERIFY(ollama.start() && browser.start());
        QVERIFY(ollama.createToolCallingModel(u"tiny"_s, u"files__write_file"_s,
                                              u"{\"path\": \"note.txt\", \"content\": \"豆腐\"}"_s));
        f->home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        f->addServer("files", McpFixture::realServer(u"server-filesystem"_s) << f->home.path(u"メモ"_s), {});
        f->home.set("agents.default.tools.files__write_file", "'ask'");
        Phone phone(browser, browser.openProfile());
        QVERIFY(f->home.startBrain() && phone.join(f->home) && phone.send(u"Note it"_s));
        EVENTUALLY(phone.text(".prompt").contains(u"豆腐"_s));
        QCOMPARE(readFile(note), "old"_ba);
        QVERIFY(phone.tap(".approve"));
        EVENTUALLY_EQUAL(phone.text(".call summary small"), u"Done"_s);
        QCOMPARE(QString::fromUtf8(readFile(note)), u"豆腐"_s);
        VERIFY_CONTAINS(QString::fromUtf8(readFile(f->home.path(u"audit.jsonl"_s))), "files__write_file"_L1);

        f->home.brain->kill();
        EVENTUALLY_EQUAL(f->processesLeft(), 0);
    }

    void theLinesThatToolsPrintsGrantTheRest()
    {
        writeFile(f->home.path(u"notes/long.txt"_s), QByteArray(3'000'000, 'a'));
        f->addServer("files", McpFixture::realServer(u"server-filesystem"_s) << f->home.path(u"notes"_s), {});
        f->ollama.contextTokens = 100'000;
        QVERIFY(f->home.startBrain());
        const QString listed = f->home.cli({u"tools"_s}).output;
        VERIFY_CONTAINS(listed, "files__read_text_file = \"ask\"  # its server says that it only reads\n"_L1);
        VERIFY_CONTAINS(listed, "files__write_file = \"ask\"\n"_L1);
        VERIFY_CONTAINS(listed, "under [agents.default.tools]"_L1);
        const QString config = f->home.path(u"config.toml"_s);
        writeFile(config, readFile(config) + "[agents.default.tools]"
                              + listed.sliced(listed.lastIndexOf("\n\n"_L1))
                                    .replace("\"ask\""_L1, "\"allow\""_L1)
                                    .toUtf8());
        QCOMPARE(f->control(ActionKind::Reload).status, 200);

        QVERIFY(f->resultOf(u"files__read_text_file"_s, "{'path': 'long.txt'}")
                    .endsWith("a\n[Cut at the limit of 16384 bytes]"_L1));
        VERIFY_CONTAINS(f->resultOf(u"files__read_text_file"_s, "{'path': '../config.toml'}"),
                        "failed: The tool failed.\nAccess denied"_L1);
        QVERIFY(!f->home.cli({u"tools"_s}).output.contains("[agents."_L1));
    }

    void aServerGetsItsOwnVariablesAndNoneOfOurTokens()
    {
        f->addServer("all", McpFixture::realServer(u"server-everything"_s), {"get-env", "get-tiny-image"});
        f->home.set("mcp.all.env", "{GREETING = 'こんにちは'}");
        f->home.environment.insert(u"BRAIN_AUTH_TOKEN"_s,
                                   QString::fromLatin1(f->home.token(Role::Conversation)));
        QVERIFY(f->home.startBrain());
        const QString variables = f->resultOf(u"all__get-env"_s);
        QVERIFY2(variables.contains(u"こんにちは"_s) && !variables.contains("BRAIN_"_L1),
                 qPrintable(variables));
        VERIFY_CONTAINS(f->resultOf(u"all__get-tiny-image"_s), "image/png, which cannot be shown"_L1);
    }

    void overHttpItSendsItsKeyAndOutlastsARestart()
    {
        REQUIRE(!Nginx::program().isEmpty(), "nginx is not installed");
        const quint16 port = reservePort();
        auto server = serveOverHttp(port);
        Nginx guard;
        QVERIFY(guard.start(u"location /api/ { if ($http_authorization != 'Bearer s3cret') { return 401; } "
                            "proxy_pass http://127.0.0.1:%1/; }"_s.arg(port)));
        f->home.set("mcp.all.url", '"' + guard.url(u"/api/mcp"_s).toEncoded() + '"');
        f->home.set("mcp.all.api_key_file", "'key'");
        f->home.set("agents.default.tools.all__echo", "'allow'");
        QVERIFY(f->home.startBrain());
        const auto echo = [this] { return f->resultOf(u"all__echo"_s, "{'message': '声'}"); };
        VERIFY_CONTAINS(echo(), "\"api_key_file\" names is missing"_L1);
        writeFile(f->home.path(u"key"_s), "wrong");
        VERIFY_CONTAINS(echo(), "HTTP status 401"_L1);
        writeFile(f->home.path(u"key"_s), "s3cret\r\n");
        QCOMPARE(echo(), u"done: Echo: 声"_s);

        server.reset();
        server = serveOverHttp(port);
        QCOMPARE(echo(), u"done: Echo: 声"_s);
        guard.kill();
        VERIFY_CONTAINS(echo(), "cannot be reached"_L1);
    }

    void theConformanceSuitePasses_data()
    {
        QTest::addColumn<QString>("scenario");
        for (const char *scenario : {"initialize", "tools_call", "sse-retry"})
            QTest::newRow(scenario) << scenario;
    }
    void theConformanceSuitePasses()
    {
        QFETCH(QString, scenario);
        const QString node = findTool(u"node-newest"_s);
        REQUIRE(!node.isEmpty(), "The suite needs Node.js 22 or later, as node-newest");
        const Finished suite =
            runToEnd(node,
                     {McpFixture::realServer(u"conformance"_s).last(), u"client"_s, u"--command"_s,
                      buildPath(u"tests/bin/conformanceclient"_s), u"--scenario"_s, scenario},
                     f->home.environment);
        // A retry that a busy machine makes late is only a warning.
        VERIFY_CONTAINS(suite.output + suite.errors,
                        QRegularExpression(u"Passed: [1-9]\\d*/\\d+, 0 failed"_s));
    }
};

QTEST_GUILESS_MAIN(McpServersTest)
#include "tst_mcpservers.moc"
