#include "platform/processes.h"
#include "support/installation.h"
#include "support/scriptedollama.h"
#include "support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace mimamori;
using namespace mimamori::test;

/// Each feature that leans on the system's files, locks or processes, once from end to end.
class WindowsHouseholdTest : public QObject
{
    Q_OBJECT

    std::optional<ScriptedOllama> ollama;
    std::optional<Installation> home;

    static Finished run(const Installation &where, const QString &command)
    {
        return where.cli(command.split(u' '));
    }
    QString lastRequest() const { return QString::fromUtf8(toCompactJson(ollama->chats.last()->json)); }
    Answer askThroughTheGateway() const
    {
        return post(home->brainUrl(u"/api/chat"_s), home->token(Role::Conversation),
                    object("{'model': 'default', 'messages': [{'role': 'user', 'content': 'Hi'}]}"));
    }

    /// The pid of the MCP server, as it tells the model.
    qint64 callTheServer()
    {
        ollama->chats.clear();
        ollama->onChat = [this](ScriptedOllama::Chat &chat) {
            if (ollama->chats.size() == 1)
                chat.callTool(u"odd__echo"_s, QJsonObject());
            chat.finish();
        };
        run(*home, u"ask Hi"_s);
        return ollama->chats.isEmpty()
                   ? 0
                   : QRegularExpression(u"pid (\\d+)"_s).match(lastRequest()).captured(1).toLongLong();
    }

private Q_SLOTS:
    void init()
    {
        home.emplace();
        ollama.emplace();
        ollama->onChat = [](ScriptedOllama::Chat &chat) {
            chat.say(u"晴れ"_s);
            chat.finish();
        };
        home->environment.insert(u"OLLAMA_HOST"_s, ollama->url().authority());
    }

    void aDeviceJoinsAsksAndIsRevoked()
    {
        QVERIFY(home->startBrain() && home->startWeb());
        VERIFY_CONTAINS(QString::fromUtf8(get(home->brainUrl(u"/chat/"_s)).body), "<html"_L1);
        QCOMPARE(run(*home, u"pair"_s).exitCode, ExitDone);
        const Installation device;
        const auto joining =
            device.spawn(u"mimamori"_s, {u"connect"_s, home->webUrl().toString(), u"--name"_s, u"台所"_s});
        joining->closeInput();
        const QRegularExpression digits(u"digits: (\\d{6})"_s);
        EVENTUALLY(joining->output().contains(digits));
        QCOMPARE(home->cli({u"devices"_s, u"allow"_s, digits.match(joining->output()).captured(1)}).exitCode,
                 ExitDone);
        QCOMPARE(joining->waitForExit(), ExitDone);
        VERIFY_CONTAINS(run(device, u"ask Hi"_s).output, u"晴れ"_s);

        QCOMPARE(run(*home, u"devices revoke 台所"_s).exitCode, ExitDone);
        VERIFY_CONTAINS(run(device, u"ask Hi"_s).errors, "this device was removed"_L1);
    }

    void aReservationHoldsTheGatewayAndOutlastsAKill()
    {
        // The scripted Ollama takes no unload, so it is absent meanwhile.
        home->environment.insert(u"OLLAMA_HOST"_s, u"127.0.0.1:%1"_s.arg(reservePort()));
        QCOMPARE(run(*home, u"reserve --for 2h"_s).exitCode, ExitDone);
        home->environment.insert(u"OLLAMA_HOST"_s, ollama->url().authority());
        QVERIFY(home->startBrain());
        QCOMPARE(askThroughTheGateway().status, 503);
        QVERIFY(home->startBrain());
        VERIFY_CONTAINS(run(*home, u"ask Hi"_s).errors, "on a break until"_L1);

        QCOMPARE(run(*home, u"release"_s).exitCode, ExitDone);
        VERIFY_CONTAINS(QString::fromUtf8(askThroughTheGateway().body), u"晴れ"_s);
        VERIFY_CONTAINS(run(*home, u"timeline --json"_s).output, "brain.crashed"_L1);
    }

    void anMcpServerStaysAndEndsWithAKilledBrain()
    {
        const QString python = findTool(u"python"_s);
        REQUIRE(!python.isEmpty(), "This needs python.exe on PATH.");
        const QJsonArray command{python, sourcePath(u"tests/mcp/faultyserver.py"_s), u"plain"_s,
                                 home->path(u"heard"_s)};
        home->set("mcp.odd.command", QJsonDocument(command).toJson(QJsonDocument::Compact));
        home->set("agents.default.tools.odd__echo", "'allow'");
        QVERIFY(home->startBrain());
        const Finished tools = run(*home, u"tools"_s);
        VERIFY_CONTAINS(tools.output + tools.errors, "odd__hang"_L1);

        const qint64 server = callTheServer();
        QVERIFY(server > 0 && isProcessAlive(server));
        QCOMPARE(callTheServer(), server);
        home->brain->kill();
        EVENTUALLY(!isProcessAlive(server));
    }

    void aBackupBringsBackAConversationThatWasPipedIn()
    {
        QVERIFY(home->startBrain());
        QCOMPARE(home->cli(u"ask --session first --stdin Read"_s.split(u' '), "居間\r\n").exitCode, ExitDone);
        const QTemporaryDir elsewhere;
        const QString backup = elsewhere.filePath(u"控え"_s);
        QCOMPARE(home->cli({u"backup"_s, backup}).exitCode, ExitDone);
        home->brain->kill();

        home->environment.insert(u"MIMAMORI_HOME"_s, elsewhere.filePath(u"home"_s));
        QCOMPARE(home->cli({u"backup"_s, u"--restore"_s, backup}).exitCode, ExitDone);
        QVERIFY(home->startBrain());
        QCOMPARE(run(*home, u"ask --session first Again"_s).exitCode, ExitDone);
        VERIFY_CONTAINS(lastRequest(), u"居間"_s);
        home->brain.reset();
    }
};

QTEST_GUILESS_MAIN(WindowsHouseholdTest)
#include "tst_windowshousehold.moc"
