#include "conversation/brainfixture.h"
#include "support/testing.h"

#include <QRandomGenerator>

using namespace mimamori;
using namespace mimamori::test;

/// Clients, a model and an operator do things in a seeded random order, and the Brain is killed among them.
/// CHAOS_KILLS makes the run longer.
class ChaosTest : public QObject
{
    Q_OBJECT

    struct Client
    {
        QJsonObject fields;
        std::unique_ptr<Asking> asking;
        qsizetype approvalsAnswered = 0;
    };

    BrainFixture f;
    QRandomGenerator random{7};
    QStringList sessions;
    std::vector<Client> clients;
    QList<std::shared_ptr<ScriptedOllama::Chat>> openChats;
    int questions = 0;
    int replays = 0;
    QMap<QString, int> runs; ///< By the message, which is also the request id.
    HttpClient background;
    QSet<QString> acknowledgedTargets;

    template <typename Items>
    auto &anyOf(Items &items)
    {
        return items[random.bounded(int(items.size()))];
    }
    void send(
        const QString &path, Role role, const QByteArray &body,
        const std::function<void()> &acknowledged = [] { })
    {
        background.send({f.home.brainUrl(path), f.home.token(role), body, patience},
                        [acknowledged](const Result<HttpReply> &reply) {
                            if (reply && reply->status == 200)
                                acknowledged();
                        });
    }
    void sendControl(ActionKind kind)
    {
        send(actionPath(kind), Role::Admin, serialize(Action{.kind = kind, .dryRun = false}));
    }

    void ask()
    {
        const QString id = QString::number(++questions);
        const QJsonObject fields{{u"session_id"_s, anyOf(sessions)},
                                 {u"request_id"_s, id},
                                 {u"dry_run"_s, false},
                                 {u"stream"_s, random.bounded(3) > 0},
                                 {u"on_busy"_s, random.bounded(5) > 0 ? u"queue"_s : u"interrupt"_s}};
        for (int copies = 1 + random.bounded(5) / 4; copies > 0; --copies)
            clients.push_back({fields, f.ask(id, fields)});
    }
    void letTheModelSpeak()
    {
        if (openChats.isEmpty())
            return;
        const auto chat = openChats.takeAt(random.bounded(int(openChats.size())));
        chat->say(QString::number(random.generate()));
        const int choice = random.bounded(10);
        if (choice < 2)
            chat->callTool(choice == 0 ? u"lights"_s : u"memory_save"_s, QJsonObject{{u"text"_s, u"note"_s}});
        if (choice < 7)
            chat->finish();
        else if (choice < 9)
            openChats.append(chat);
        else
            chat->cut();
    }
    void answerApprovals()
    {
        for (Client &client : clients) {
            for (const auto asked = client.asking->events("approval");
                 client.approvalsAnswered < asked.size();) {
                const QString id = asked[client.approvalsAnswered++]["approval_id"_L1].toString();
                send(u"/session/%1/approvals/%2"_s.arg(client.fields["session_id"_L1].toString(), id),
                     Role::Conversation, toCompactJson({{u"approve"_s, random.bounded(4) > 0}}));
            }
        }
    }
    void registerTarget()
    {
        const Heartbeat heartbeat = heartbeatOf(u"kind-%1"_s.arg(random.generate()));
        send(heartbeatPath, Role::Conversation, serialize(heartbeat), [this, key = heartbeat.key] {
            send(actionPath(ActionKind::Register), Role::Admin,
                 serialize(Action{ActionKind::Register, false, key}),
                 [this, key] { acknowledgedTargets.insert(key.uiKind); });
        });
    }
    void takeStep()
    {
        const int choice = random.bounded(100);
        if (choice < 20)
            ask();
        else if (choice < 75)
            letTheModelSpeak();
        else if (choice < 85)
            answerApprovals();
        else if (choice < 88 && !clients.empty())
            anyOf(clients).asking->hangUp();
        else if (choice < 91)
            send(u"/session/%1/cancel"_s.arg(anyOf(sessions)), Role::Conversation, "{}"_ba);
        else if (choice < 94)
            registerTarget();
        else
            sendControl(choice == 94   ? ActionKind::Halt
                        : choice == 95 ? ActionKind::Reload
                                       : ActionKind::Resume);
    }

    void checkAfterRestart()
    {
        std::vector<std::pair<QJsonObject, Answer>> heard;
        heard.reserve(clients.size());
        for (const Client &client : clients)
            heard.emplace_back(client.fields, client.asking->wait());
        clients.clear();
        background.abortAll();
        openChats.clear();
        QVERIFY(f.home.startBrain());

        // While halted, a question that is not on record is refused instead of run.
        QCOMPARE(f.control(ActionKind::Halt).status, 200);
        for (const auto &[fields, answer] : heard) {
            if (!answer["stop_reason"].isString())
                continue;
            QCOMPARE(f.ask(fields["request_id"_L1].toString(), fields)->wait().json, answer.json);
            ++replays;
        }
        QCOMPARE(f.control(ActionKind::Resume).status, 200);

        const Status status = f.home.status();
        QSet<QString> lost = acknowledgedTargets;
        for (const TargetStatus &target : status.targets)
            lost.remove(target.key.uiKind);
        QCOMPARE(lost.values(), QStringList());
        QCOMPARE(status.warnings.size(), 0);

        // As a client does that has not heard what became of its question.
        for (const auto &[fields, answer] : heard) {
            if (!answer["stop_reason"].isString() && random.bounded(2) == 0)
                clients.push_back({fields, f.ask(fields["request_id"_L1].toString(), fields)});
        }
    }

private Q_SLOTS:
    void nothingAcknowledgedIsLostAndNothingRunsTwice()
    {
        f.addTool("lights", "true", "ask");
        f.home.set("agents.default.tools.memory_save", "\"allow\"");
        f.ollama.onChat = [this](const ScriptedOllama::Chat &chat) {
            openChats.append(f.ollama.chats.takeLast());
            if (const QString last = f.linesOf(chat.json["messages"_L1]).last(); last.startsWith("user: "_L1))
                ++runs[last];
        };
        for (int count = 0; count < 6; ++count)
            sessions << toString(QUuid::createUuid());
        QVERIFY(f.home.startBrain());

        const int kills = std::max(qEnvironmentVariableIntValue("CHAOS_KILLS"), 12);
        for (int kill = 0; kill < kills && !QTest::currentTestFailed(); ++kill) {
            for (int steps = random.bounded(20, 150); steps > 0; --steps) {
                takeStep();
                // A round trip lets the Brain get on, by about as much on a slow machine as on a fast one.
                QVERIFY2(get(f.home.brainUrl(u"/health/live"_s)).status == 200,
                         qPrintable(f.home.brain->errors().right(3000)));
            }
            takeStep();
            QCoreApplication::processEvents();
            f.home.brain->kill();
            checkAfterRestart();
        }
        qInfo("%d kills, %d questions, %d replays checked, %d targets", kills, questions, replays,
              int(acknowledgedTargets.size()));
        QVERIFY(replays > 0 && !runs.isEmpty());
        QCOMPARE(std::ranges::max(runs.values()), 1);
        const Finished verified = f.home.cli({u"audit"_s, u"verify"_s});
        QVERIFY2(verified.exitCode == 0, qPrintable(verified.errors));
    }
};

QTEST_GUILESS_MAIN(ChaosTest)
#include "tst_chaos.moc"
