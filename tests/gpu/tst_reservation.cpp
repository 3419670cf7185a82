#include "conversation/asking.h"
#include "ollama/reservationfile.h"
#include "protocol/conversation.h"
#include "protocol/overview.h"
#include "support/testing.h"
#include "uiclient/assistants.h"

#include <QDir>
#include <QSignalSpy>

using namespace mimamori;
using namespace mimamori::test;

/// Keeping the GPU free, before the real Ollama.
class ReservationTest : public QObject
{
    Q_OBJECT

    std::optional<TinyAssistant> tiny;
    const QString session = toString(QUuid::createUuid());

    Installation &home() { return tiny->home; }
    std::unique_ptr<Asking> ask(QJsonObject fields = {})
    {
        fields.insert("session_id"_L1, session);
        fields.insert("message"_L1, u"Hello"_s);
        return std::make_unique<Asking>(home().brainUrl(askPath), home().token(Role::Conversation), fields);
    }
    Answer send(const QString &route, const QByteArray &body)
    {
        return post(home().brainUrl(route), home().token(Role::Conversation), json(body));
    }
    QJsonObject overview()
    {
        return *parseJsonObject(home().cli({u"status"_s, u"--json"_s}).output.toUtf8());
    }
    void addSpare(ScriptedOllama &spare)
    {
        home().set("providers.spare.url", '"' + spare.url().toEncoded() + '"');
        home().set("providers.spare.uses_gpu", "false");
        home().set("agents.small.provider", "'spare'");
        home().set("agents.default.fallback", "'small'");
        spare.onChat = [](ScriptedOllama::Chat &chat) {
            chat.say(u"From the spare."_s);
            chat.finish();
        };
    }

private Q_SLOTS:
    void init()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        tiny.emplace();
    }

    void anAnswerInProgressCompletesAndNothingLoadsTheModelAgain()
    {
        QVERIFY(tiny->start());
        const auto running = ask(object("{'stream': true}"));
        QVERIFY(tiny->holdAnswerOnce([&] { return !running->text().isEmpty(); }));
        const auto queued = ask();
        EVENTUALLY_EQUAL(home().status().answers.queued, 1);

        const Finished reserved = home().cli({u"reserve"_s, u"--for"_s, u"２ｈ"_s});
        VERIFY_CONTAINS(reserved.output, "kept free for another"_L1);
        tiny->releaseAnswer();
        QCOMPARE(running->wait()["answer"].toString(), TinyAssistant::wholeAnswer());
        QCOMPARE(queued->outcome(), u"503 gpu_reserved"_s);
        const int retryAfter = queued->header("Retry-After").toInt();
        QVERIFY2(retryAfter > 7000 && retryAfter <= 7200, qPrintable(QString::number(retryAfter)));
        EVENTUALLY_EQUAL(tiny->ollama.loadedModelCount(), 0);

        const QByteArray messages = "'messages': [{'role': 'user', 'content': 'Hi'}]}";
        for (const QByteArray &model : {"{'model': 'default', "_ba, "{'model': 'tiny', "_ba}) {
            for (const QString &route :
                 {u"/v1/chat/completions"_s, u"/api/chat"_s, u"/v1/messages"_s, u"/api/embed"_s})
                VERIFY_CONTAINS(QString::fromUtf8(send(route, model + messages).body), "gpu_reserved"_L1);
        }
        QCOMPARE(send(u"/warm"_s, "{}").summary(), u"503 gpu_reserved"_s);
        QCOMPARE(home().perform({.kind = ActionKind::Test, .dryRun = false}).summary(),
                 u"503 gpu_reserved"_s);
        QCOMPARE(send(u"/api/show"_s, "{'model': 'tiny'}").status, 200);
        QCOMPARE(tiny->ollama.loadedModelCount(), 0);

        QCOMPARE(home().cli({u"release"_s}).exitCode, 0);
        QCOMPARE(ask()->wait()["agent"].toString(), u"default"_s);
        QCOMPARE(home().audited(),
                 (QStringList{u"admin gpu.reserve accepted"_s, u"admin gpu.release accepted"_s}));
    }

    void itIsCalmAndNoFailure()
    {
        QVERIFY(tiny->start());
        QVERIFY(overview().value("gpu_reservation"_L1).isNull());
        QCOMPARE(home().cli({u"reserve"_s}).exitCode, 0);
        for (int question = 0; question < 3; ++question) {
            const auto refused = ask();
            QCOMPARE(refused->outcome(), u"503 gpu_reserved"_s);
            QCOMPARE(refused->header("Retry-After"), QByteArray());
        }
        QCOMPARE(overview().value("gpu_reservation"_L1).toObject(), object("{'until': null}"));
        QCOMPARE(get(home().brainUrl(u"/health/ready"_s)).summary(), u"503 gpu_reserved"_s);
        QCOMPARE(home().status().answers.lastHour.failed, 0);
        const Finished status = home().cli({u"status"_s, u"--check"_s});
        QCOMPARE(status.exitCode, 0);
        QVERIFY2(status.output.startsWith("The GPU is kept free"_L1), qPrintable(status.output));
        QCOMPARE(home().cli({u"doctor"_s}).exitCode, 0);
        QVERIFY(!home().cli({u"timeline"_s}).output.contains("Cannot answer"_L1));

        QVERIFY(QFile::remove(home().path(u"gpu.json"_s))
                && QFile::copy(sourcePath(u"tests/fixtures/gpu-1.json"_s), home().path(u"gpu.json"_s)));
        home().environment.insert(u"TZ"_s, u"JST-9"_s);
        VERIFY_CONTAINS(home().cli({u"ask"_s, u"--language=ja"_s, u"Hi"_s}).errors,
                        u"2099-12-31 21時まで休憩中です"_s);
    }

    void itWorksWithTheBrainDownOutlastsACrashAndFightsNobody()
    {
        QVERIFY(tiny->start() && home().startWeb());
        home().brain->kill();
        const auto reserve = [this](Role role, const QByteArray &body) {
            return post(home().webUrl(u"/api/gpu/reserve"_s), home().token(role), json(body)).summary();
        };
        QCOMPARE(reserve(Role::View, "{'dry_run': false}"), u"403 forbidden"_s);
        for (const QByteArray &length : {"0"_ba, "-1"_ba, "'2h'"_ba, "1e99"_ba, "true"_ba})
            QCOMPARE(reserve(Role::Admin, "{'dry_run': false, 'duration_s': " + length + '}'),
                     u"400 invalid_field"_s);
        QCOMPARE(reserve(Role::Admin, "{'dry_run': true}"), u"200"_s);
        QCOMPARE(tiny->ollama.loadedModelCount(), 1);
        QCOMPARE(home().cli({u"reserve"_s, u"--for"_s, u"2"_s}).exitCode, 2);

        QCOMPARE(reserve(Role::Admin, "{'dry_run': false, 'duration_s': 3600}"), u"200"_s);
        EVENTUALLY_EQUAL(tiny->ollama.loadedModelCount(), 0);
        QVERIFY(tiny->ollama.load(u"tiny"_s) && home().startBrain());
        QCOMPARE(ask()->outcome(), u"503 gpu_reserved"_s);
        VERIFY_CONTAINS(home().cli({u"models"_s}).output, "tiny:latest is loaded all the same"_L1);
        QCOMPARE(tiny->ollama.loadedModelCount(), 1);
    }

    void aFallbackAnswersUnderItsOwnGrants()
    {
        ScriptedOllama spare;
        addSpare(spare);
        home().set("agents.small.tools.memory_search", "'allow'");
        QVERIFY(tiny->start());
        QCOMPARE(home().cli({u"reserve"_s}).exitCode, 0);
        EVENTUALLY_EQUAL(tiny->ollama.loadedModelCount(), 0);
        tiny->ollama.stop();

        const QJsonObject question = object("{'request_id': 'once', 'dry_run': false}");
        const Answer answer = ask(question)->wait();
        QCOMPARE(answer["answer"].toString(), u"From the spare."_s);
        QCOMPARE(answer["agent"].toString(), u"small"_s);
        VERIFY_CONTAINS(QString::fromUtf8(spare.chats.constLast()->body), "memory_search"_L1);
        EVENTUALLY_EQUAL(get(home().brainUrl(u"/health/ready"_s)).status, 200);

        const QByteArray body =
            "{'model': 'default', 'stream': false, 'messages': [{'role': 'user', 'content': 'Hi'}]}";
        QCOMPARE(send(u"/v1/chat/completions"_s, body)["model"].toString(), u"small"_s);
        VERIFY_CONTAINS(QString::fromUtf8(send(u"/api/chat"_s, body).body), "From the spare."_L1);
        QCOMPARE(send(u"/api/embed"_s, body).status, 503);

        QCOMPARE(home().cli({u"release"_s}).exitCode, 0);
        QCOMPARE(ask(question)->wait().json, answer.json);
        EVENTUALLY_EQUAL(get(home().brainUrl(u"/health/ready"_s)).summary(), u"503 provider_unreachable"_s);
    }

    void aLoopOfFallbacksAndAnUnknownOneAreRefused()
    {
        home().set("agents.default.fallback", "'b'");
        VERIFY_CONTAINS(home().cli({u"doctor"_s}).output, "no agent \"b\" to fall back on"_L1);
        home().set("agents.b.fallback", "'c'");
        home().set("agents.c.fallback", "'b'");
        VERIFY_CONTAINS(home().cli({u"doctor"_s}).output, u"b → c → b"_s);
        QCOMPARE(home().spawn(u"mimamori-brain"_s)->waitForExit(), 2);
    }

    void itEndsByTheWallClockAlsoAfterASleep()
    {
        Now now = systemNow();
        ReservationFile file(HomePaths::inFolder(home().path()), [&now] { return now; });
        file.setWatching(true);
        VERIFY_OK(file.store(GpuReservation{now.wall + 2h}));
        now.wall += 2h - 1ms;
        QVERIFY(file.read());
        const QSignalSpy changes(&file, &ReservationFile::changed);
        now.wall += 1ms;
        EVENTUALLY_EQUAL(changes.size(), 1);
        QVERIFY(!file.current());
    }

    void aDamagedFileOrAMovedHomeEndsNothing()
    {
        const QString folder = home().path(u"state"_s);
        writeFile(folder + "/gpu.json"_L1, QByteArray(60, '\0'));
        ReservationFile file(HomePaths::inFolder(folder), systemNow);
        QVERIFY(file.read() == GpuReservation());
        QVERIFY(QDir().rename(folder, folder + u'2') && file.read() && QDir().rename(folder + u'2', folder));
        VERIFY_OK(file.store(std::nullopt));
        QVERIFY(!file.read());
    }
};

QTEST_GUILESS_MAIN(ReservationTest)
#include "tst_reservation.moc"
