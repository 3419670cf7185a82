#include "conversation/brainfixture.h"
#include "protocol/overview.h"
#include "support/device.h"
#include "support/testing.h"

#include <QRegularExpression>

using namespace mimamori;
using namespace mimamori::test;

/// Runs in a network namespace of its own, where it lays out a home network, or WSL's.
class DeviceCommandsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<BrainFixture> f;

    static Finished run(const Installation &home, const QString &line)
    {
        return home.cli(QProcess::splitCommand(line));
    }
    Finished run(const QString &line) const { return run(f->home, line); }
    static QString digitsOf(ChildProcess &joining)
    {
        static const QRegularExpression digits(u"digits: (\\d{6})"_s);
        return waitUntil([&] { return joining.output().contains(digits); })
                   ? digits.match(joining.output()).captured(1)
                   : QString();
    }
    /// Its input is empty, and no terminal.
    static std::unique_ptr<ChildProcess> connectTo(const Installation &client, const QString &arguments)
    {
        auto process = client.spawn(u"mimamori"_s, QProcess::splitCommand("connect "_L1 + arguments));
        process->closeInput();
        return process;
    }
    /// At a terminal.
    static std::unique_ptr<ChildProcess> typeInto(const Installation &home, const QString &arguments)
    {
        return home.spawn(findTool(u"script"_s),
                          {u"-qec"_s, programPath(u"mimamori"_s) + u' ' + arguments, u"/dev/null"_s});
    }
    /// What zbarimg reads from the block characters, as a terminal with a dark background shows them.
    QString scan(const QString &output) const
    {
        constexpr int scale = 4;
        const QStringList lines = output.split(u'\n').filter(u"██"_s);
        QByteArray image =
            u"P5 %1 %2 255\n"_s.arg(lines.value(0).size() * scale).arg(lines.size() * 2 * scale).toLatin1();
        for (const QString &line : lines) {
            for (const QChar half : {u'▀', u'▄'}) {
                QByteArray row;
                for (const QChar cell : line)
                    row += QByteArray(scale, cell == u'█' || cell == half ? '\xff' : '\0');
                image += row.repeated(scale);
            }
        }
        writeFile(f->home.path(u"code.pgm"_s), image);
        return runToEnd(findTool(u"zbarimg"_s),
                        {u"-q"_s, u"--raw"_s, u"--nodbus"_s, f->home.path(u"code.pgm"_s)}, {})
            .output.trimmed();
    }
    void letWindowsSay(const QByteArray &output) const
    {
        writeFile(f->home.path(u"powershell.exe"_s), "#!/bin/sh\nprintf '" + output + "'\n");
        QFile::setPermissions(f->home.path(u"powershell.exe"_s),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE(qEnvironmentVariableIsSet("MIMAMORI_TEST_NAMESPACES"),
                "It needs a network namespace of its own");
        REQUIRE(!findTool(u"zbarimg"_s).isEmpty(), "zbarimg is not installed");
        const QByteArray network =
            "address add 10.255.255.254/32 dev lo\n"
            "link add docker0 type veth peer name eth0\nlink set docker0 up\nlink set eth0 up\n"
            "address add 172.17.0.1/16 dev docker0\naddress add 172.28.5.9/20 dev eth0\n"
            "route add default via 172.28.0.1\n";
        QCOMPARE(runToEnd(findTool(u"ip"_s), {u"-batch"_s, u"-"_s}, {}, network).errors, QString());
    }
    void init() { f = std::make_unique<BrainFixture>(); }

    void pairNamesTheWayToTheNetworkAndThenShowsItsAddress()
    {
        VERIFY_CONTAINS(run(u"up"_s).output, f->home.brainUrl(chatPath).toString());
        const QString closed = run(u"pair"_s).output;
        VERIFY_CONTAINS(closed, "mimamori up --lan"_L1);
        QVERIFY(!closed.contains(u'█'));

        const QString chat = u"http://172.28.5.9:%1/chat/"_s.arg(f->home.brainUrl().port());
        const QString page = u"http://172.28.5.9:%1/"_s.arg(f->home.webUrl().port());
        VERIFY_CONTAINS(run(u"up --lan"_s).output, chat);
        QCOMPARE(get(QUrl(chat).resolved(QUrl(livePath))).status, 200);
        QCOMPARE(get(QUrl(page).resolved(QUrl(livePath))).status, 200);
        QCOMPARE(scan(run(u"pair"_s).output), chat);
        QCOMPARE(scan(run(u"pair --page"_s).output), page);
        const QUuid instance = f->home.status().brain.instanceId;
        QCOMPARE(run(u"up --lan"_s).exitCode, 0);
        QCOMPARE(f->home.status().brain.instanceId, instance);

        f->home.set("brain.public_url", "'https://home.example/brain/'");
        QCOMPARE(scan(run(u"pair"_s).output), "https://home.example/brain/chat/"_L1);
    }

    void underWslTheAddressIsThatOfWindows()
    {
        f->home.environment.insert(u"WSL_DISTRO_NAME"_s, u"Ubuntu"_s);
        f->home.environment.insert(u"PATH"_s, f->home.path());
        f->home.set("brain.listen", "'0.0.0.0:8420'");
        f->home.set("web.listen", "'0.0.0.0:8421'");
        VERIFY_CONTAINS(run(u"pair"_s).output, "Windows did not tell it"_L1);

        const QByteArray heading = "192.168.1.5\\r\\n\\r\\nipv4 "
                                   "\\202\\360\\203\\212\\203b\\203X\\203\\223\\202\\267\\202\\351:\\r\\n";
        const auto rule = [](const QByteArray &port, const QByteArray &to) -> QByteArray {
            return "*               " + port + "        " + to + "     " + port + "\\r\\n";
        };
        letWindowsSay(heading);
        VERIFY_CONTAINS(run(u"pair"_s).output,
                        "listenport=8420 connectport=8420 connectaddress=172.28.5.9"_L1);
        VERIFY_CONTAINS(run(u"doctor"_s).output, "does not pass port 8420"_L1);
        letWindowsSay(heading + rule("8420", "172.28.5.9") + rule("8421", "172.30.1.2"));
        VERIFY_CONTAINS(run(u"doctor"_s).output, "passes port 8421 on to 172.30.1.2"_L1);
        letWindowsSay(heading + rule("8420", "172.28.5.9") + rule("8421", "172.28.5.9"));
        const QString forwarded = run(u"pair"_s).output;
        QCOMPARE(scan(forwarded), "http://192.168.1.5:8420/chat/"_L1);
        QVERIFY(!forwarded.contains("PowerShell"_L1));
        letWindowsSay("172.28.5.9\\r\\n");
        VERIFY_CONTAINS(run(u"doctor --lan"_s).output,
                        QRegularExpression(u"172.28.5.9:8420/chat/(.|\n)*mirrored"_s));
    }

    void connectJoinsWithNoTokenAndHasSessionsOfItsOwn()
    {
        QVERIFY(f->home.startBrain() && f->home.startWeb());
        f->answerAllWith(u"Yes"_s);
        const Installation client;
        const Finished closed = run(client, "connect "_L1 + f->home.webUrl().toString());
        QCOMPARE(closed.exitCode, 2);
        VERIFY_CONTAINS(closed.errors, "mimamori pair"_L1);

        QCOMPARE(run(u"pair"_s).exitCode, 0);
        const auto joining = connectTo(client, f->home.webUrl().toString() + u" --name 台所"_s);
        const QString digits = digitsOf(*joining);
        VERIFY_CONTAINS(run(u"devices"_s).output,
                        QRegularExpression(u"台所 +conversation +127.0.0.1 +"_s + digits));
        VERIFY_CONTAINS(run("devices allow --dry-run "_L1 + digits).output, u"台所 will be let in"_s);
        QCOMPARE(run("devices allow "_L1 + QString(digits).insert(3, u' ')).exitCode, 0);
        QCOMPARE(joining->waitForExit(), 0);
        QCOMPARE(run(client, u"doctor"_s).exitCode, 0);

        for (const Installation *home : {&std::as_const(f->home), &client, &client})
            QCOMPARE(run(*home, u"ask --session trip Hi"_s).output, "Yes\n"_L1);
        QCOMPARE(f->ollama.chats.last()->json.value(u"messages").toArray().size(), 3);
        QCOMPARE(run(u"devices revoke 台所"_s).exitCode, 0);
        VERIFY_CONTAINS(run(client, u"ask Hi"_s).errors, "this device was removed"_L1);
    }

    void aRefusalSavesNothingAndAnAmbiguousNameListsTheCandidates()
    {
        QVERIFY(f->home.startBrain());
        const Device first(f->home, u"Phone"_s);
        QVERIFY(first.allow());
        const Installation client;
        const QByteArray before = client.token(Role::Conversation);
        const auto joining = connectTo(client, f->home.brainUrl(chatPath).toString() + " --name phone"_L1);
        QVERIFY(!digitsOf(*joining).isEmpty());

        const Finished ambiguous = run(u"devices revoke phone"_s);
        QCOMPARE(ambiguous.exitCode, 2);
        const QString waitingId = object(run(u"devices --json"_s).output.toUtf8())
                                      .value(u"pending")[0]["device_id"_L1]
                                      .toString()
                                      .left(8);
        VERIFY_CONTAINS(ambiguous.errors, waitingId);
        VERIFY_CONTAINS(ambiguous.errors, first.ticket.deviceId.left(8));
        QCOMPARE(run("devices revoke "_L1 + waitingId).exitCode, 0);
        QCOMPARE(joining->waitForExit(), 1);
        VERIFY_CONTAINS(joining->errors(), "has refused this device"_L1);
        QCOMPARE(client.token(Role::Conversation), before);
    }

    void atTerminalsAnAdminJoinsWithItsDigitsTypedIn()
    {
        QVERIFY(f->home.startBrain() && f->home.startWeb());
        const Installation client;
        const auto joining = typeInto(client, "connect --roles admin,view "_L1 + f->home.webUrl().toString());
        EVENTUALLY(joining->output().contains("Token (nothing"_L1));
        joining->write("\n");
        const auto pairing = typeInto(f->home, u"pair"_s);
        const QString digits = digitsOf(*joining);
        EVENTUALLY(pairing->output().contains("type the digits"_L1));
        QVERIFY(!pairing->output().contains(digits) && !run(u"devices"_s).output.contains(digits));
        pairing->write(digits.toLatin1() + '\n');
        QCOMPARE(pairing->waitForExit(), 0);
        QCOMPARE(joining->waitForExit(), 0);
        VERIFY_CONTAINS(run(client, u"devices"_s).output, "view, admin"_L1);
    }

    void theModelsQuestionIsAnsweredInTheChatAndPassedOverInAScript()
    {
        f->home.set("agents.default.tools.ask_user", "'allow'");
        QVERIFY(f->home.startBrain());
        f->ollama.onChat = [](ScriptedOllama::Chat &chat) {
            const QString last = BrainFixture::linesOf(chat.json.value(u"messages")).last();
            last.startsWith("user"_L1)
                ? chat.callTool(u"ask_user"_s, object("{'question': 'Where?', 'choices': ['hall', 'attic']}"))
                : chat.say(last);
            chat.finish();
        };
        const Finished chat = f->home.cli({u"chat"_s}, "Lights on\n２\n");
        VERIFY_CONTAINS(chat.errors, "2. attic"_L1);
        QCOMPARE(chat.output, "tool: The user answered: attic\n"_L1);
        VERIFY_CONTAINS(run(u"ask Lights on"_s).output, "gave no answer"_L1);
    }

    void showingTheInvitationLeavesTheWebViewItsLock()
    {
        Installation home;
        QVERIFY(home.startWeb());
        QCOMPARE(get(home.webUrl(invitationPath), home.token(Role::Admin)).status, 200);
        VERIFY_CONTAINS(home.cli({u"down"_s}).output, "The web view has stopped."_L1);
        QCOMPARE(home.web->waitForExit(), 0);
    }
};

QTEST_GUILESS_MAIN(DeviceCommandsTest)
#include "tst_devicecommands.moc"
