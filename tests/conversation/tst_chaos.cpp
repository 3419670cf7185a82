#include "conversation/brainfixture.h"
#include "history/sessionfile.h"
#include "protocol/overview.h"
#include "support/testing.h"

#include <QRandomGenerator>
#include <QTcpSocket>
#include <QThread>

using namespace mimamori;
using namespace mimamori::test;

/// Clients, a model and an operator do things in a seeded random order, and the Brain is killed among them.
/// Now and then a file is damaged too, and the Brain killed again as it recovers. CHAOS_KILLS makes the run
/// longer.
class ChaosTest : public QObject
{
    Q_OBJECT

    struct Client
    {
        QJsonObject fields;
        std::unique_ptr<Asking> asking;
        qsizetype approvalsAnswered = 0;
    };

    /// What must be there and what must not. While a change is unanswered, its subject is in neither.
    struct Promises
    {
        QStringList kept;
        QStringList gone;

        void verify(const QStringList &found) const
        {
            for (const QString &name : kept)
                QVERIFY2(found.contains(name), qPrintable(name + " is lost"_L1));
            for (const QString &name : found)
                QVERIFY2(!gone.contains(name), qPrintable(name + " is back"_L1));
        }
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
    int unanswered = 0; ///< Of those sent in the background.
    HttpClient pacer;
    Promises targets;
    Promises warnings;
    QStringList warningsAtStart;
    int recoveries = 0;

    template <typename Items>
    auto &anyOf(Items &items)
    {
        return items[random.bounded(int(items.size()))];
    }
    void send(
        const QString &path, Role role, const QByteArray &body,
        const std::function<void()> &acknowledged = [] { })
    {
        ++unanswered;
        background.send({f.home.brainUrl(path), f.home.token(role), body, patience},
                        [this, acknowledged](const Result<HttpReply> &reply) {
                            --unanswered;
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
                 [this, key] { targets.kept << key.uiKind; });
        });
    }
    void unregisterTarget()
    {
        if (targets.kept.size() < 4)
            return;
        const QString kind = targets.kept.takeAt(random.bounded(targets.kept.size()));
        send(actionPath(ActionKind::Unregister), Role::Admin,
             serialize(Action{ActionKind::Unregister, false, heartbeatOf(kind).key}),
             [this, kind] { targets.gone << kind; });
    }
    void acknowledgeWarning()
    {
        if (warnings.kept.isEmpty())
            return;
        const QString id = warnings.kept.takeFirst();
        send(actionPath(ActionKind::Acknowledge), Role::Admin,
             serialize(Action{.kind = ActionKind::Acknowledge, .dryRun = false, .warningId = id}),
             [this, id] { warnings.gone << id; });
    }
    void takeStep()
    {
        const int choice = random.bounded(100);
        if (choice < 20)
            ask();
        else if (choice < 70)
            letTheModelSpeak();
        else if (choice < 74)
            unregisterTarget();
        else if (choice < 75)
            acknowledgeWarning();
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

    /// Lets the Brain get on, by about as much on a slow machine as on a fast one.
    bool makeRoundTrip()
    {
        QEventLoop loop;
        pacer.send({.url = f.home.brainUrl(livePath), .timeout = patience},
                   [&loop](const Result<HttpReply> &reply) { loop.exit(reply ? reply->status : 0); });
        return loop.exec() == 200;
    }

    /// Gives its name.
    QString damageAFile()
    {
        const QString registry = u"registry.json"_s;
        const int choice = random.bounded(4);
        if (choice == 0) {
            writeFile(f.home.path(u"warnings.json"_s), "{");
            warnings.kept.clear();
            return u"warnings.json"_s;
        }
        const QByteArray content = readFile(f.home.path(registry));
        QFile::remove(f.home.path(registry));
        if (choice > 1) {
            writeFile(f.home.path(registry),
                      choice == 2 ? content.first(content.size() / 2) : QByteArray(content.size(), '\0'));
        }
        return registry;
    }

    /// It listens just before it reads its files.
    void killWhileStarting()
    {
        const auto brain = f.home.spawn(u"mimamori-brain"_s);
        const auto listens = [url = f.home.brainUrl()] {
            QTcpSocket socket;
            socket.connectToHost(url.host(), quint16(url.port()));
            return socket.waitForConnected();
        };
        for (const QDeadlineTimer deadline(patience); !listens(); QThread::msleep(1))
            QVERIFY(!deadline.hasExpired());
        QThread::usleep(random.bounded(20'000));
    }

    void checkRegistry(const QString &damagedFile)
    {
        const Status status = f.home.status();
        QStringList kinds;
        for (const TargetStatus &target : status.targets)
            kinds << target.key.uiKind;
        targets.verify(kinds);
        targets.kept = kinds;

        QStringList ids;
        for (const Warning &warning : status.warnings) {
            ids << warning.id;
            if (!warningsAtStart.contains(warning.id))
                QCOMPARE(warning.file, damagedFile);
        }
        const auto isNew = [&](const QString &id) { return !warningsAtStart.contains(id); };
        QCOMPARE(std::ranges::any_of(ids, isNew), !damagedFile.isEmpty());
        warnings.verify(ids);
        warnings.kept = warningsAtStart = ids;
    }

    void checkAfterRestart()
    {
        std::vector<std::pair<QJsonObject, Answer>> heard;
        heard.reserve(clients.size());
        for (const Client &client : clients)
            heard.emplace_back(client.fields, client.asking->wait());
        clients.clear();
        EVENTUALLY_EQUAL(unanswered, 0);
        openChats.clear();
        QString damagedFile;
        if (!targets.kept.isEmpty() && random.bounded(3) == 0) {
            ++recoveries;
            damagedFile = damageAFile();
            killWhileStarting();
        }
        QVERIFY(f.home.startBrain());
        checkRegistry(damagedFile);

        // While halted, a question that is not on record is refused instead of run.
        QCOMPARE(f.control(ActionKind::Halt).status, 200);
        std::vector<std::pair<std::unique_ptr<Asking>, QJsonObject>> repeated;
        for (const auto &[fields, answer] : heard) {
            if (answer["stop_reason"].isString())
                repeated.emplace_back(f.ask(fields["request_id"_L1].toString(), fields), answer.json);
        }
        for (const auto &[asking, firstAnswer] : repeated) {
            QCOMPARE(asking->wait().json, firstAnswer);
            ++replays;
        }
        QCOMPARE(f.control(ActionKind::Resume).status, 200);
        anyOf(sessions) = toString(QUuid::createUuid());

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
        f.home.set("registry.generation_days", "0");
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
                QVERIFY2(makeRoundTrip(), qPrintable(f.home.brain->errors().right(3000)));
            }
            takeStep();
            QCoreApplication::processEvents();
            f.home.brain->kill();
            checkAfterRestart();
        }
        qInfo("%d kills, %d questions, %d replays checked, %d targets kept and %d removed, %d recoveries",
              kills, questions, replays, int(targets.kept.size()), int(targets.gone.size()), recoveries);
        QVERIFY(replays > 0 && !runs.isEmpty());
        QCOMPARE(std::ranges::max(runs.values()), 1);
        const Finished verified = f.home.cli({u"audit"_s, u"verify"_s});
        QVERIFY2(verified.exitCode == 0, qPrintable(verified.errors));
        const QString folder = f.home.path(u"sessions"_s);
        for (const QStringList ids = SessionFile::sessionsIn(folder); const QString &id : ids)
            VERIFY_OK(SessionFile(folder, id).rebuildRequests());
    }
};

QTEST_GUILESS_MAIN(ChaosTest)
#include "tst_chaos.moc"
