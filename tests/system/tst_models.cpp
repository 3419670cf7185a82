#include "protocol/address.h"
#include "protocol/overview.h"
#include "support/fakeollama.h"
#include "support/installation.h"
#include "support/ollama.h"
#include "support/rawconnection.h"
#include "support/testing.h"

#include <QDir>
#include <QScopeGuard>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// The command line and mimamori-web side by side, against the real Ollama unless a test says otherwise.
class ModelsTest : public QObject
{
    Q_OBJECT

    Ollama ollama;
    std::optional<Installation> home;

    Finished run(const QString &commandLine) const { return home->cli(QProcess::splitCommand(commandLine)); }
    Answer rawOverview() const { return get(home->webUrl(overviewPath), home->token(Role::View)); }
    /// "tiny:latest* loaded", with a star for the Brain's; or the error's code.
    QString models() const
    {
        const auto overview = parseOverview(rawOverview().json);
        if (!overview || !overview->models)
            return overview ? codeOf(overview->models) : codeOf(overview);
        QStringList rows;
        for (const ModelStatus &model : *overview->models)
            rows << model.name + (model.usedByBrain ? "* "_L1 : " "_L1) + wireName(model.state());
        return rows.join(", "_L1);
    }
    Answer unload(const QJsonValue &model, bool dryRun = false, Role role = Role::Admin) const
    {
        return post(home->webUrl(u"/api/models/unload"_s), home->token(role),
                    QJsonObject{{u"model"_s, model}, {u"dry_run"_s, dryRun}});
    }
    bool use(const QUrl &url)
    {
        home->environment.insert(u"OLLAMA_HOST"_s, url.authority());
        return home->startWeb();
    }
    bool copyModel(const QString &from, const QString &to) const
    {
        return post(withPath(ollama.url(), u"/api/copy"_s), {},
                    QJsonObject{{u"source"_s, from}, {u"destination"_s, to}})
                   .status
               == 200;
    }

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        QVERIFY(ollama.start());
        QVERIFY(ollama.createModel(u"tiny"_s));
        QVERIFY(ollama.createModel(u"embed"_s, {u"--embedding"_s}));
    }
    void init()
    {
        home.emplace();
        home->set("agents.default.model", "\"TINY\"");
        QVERIFY(use(ollama.url()));
    }
    void cleanup()
    {
        QVERIFY(ollama.unload(u"tiny"_s) && ollama.unload(u"embed"_s));
        EVENTUALLY_EQUAL(ollama.loadedModelCount(), 0);
    }

    void withoutASettingTheOnlyChatModelIsTheBrains()
    {
        home.emplace();
        QVERIFY(use(ollama.url()));
        EVENTUALLY_EQUAL(models(), "tiny:latest* not_loaded"_L1);
        QCOMPARE(ollama.loadedModelCount(), 0);
    }

    void theBrainsModelComesFirstAndOthersOnlyWhileLoaded()
    {
        QCOMPARE(models(), "tiny:latest* not_loaded"_L1);
        QVERIFY(ollama.load(u"embed"_s, -1) && ollama.load(u"tiny"_s, 3000));
        QCOMPARE(models(), "tiny:latest* loaded, embed:latest loaded"_L1);
        const QString table = run(u"models"_s).output.simplified();
        QVERIFY2(
            table.contains(QRegularExpression(
                u"Loaded tiny:latest [0-9.]+ .B CPU only Unloads in \\d+ min used by the Brain Loaded embed.* Never"_s)),
            qPrintable(table));
        VERIFY_CONTAINS(run(u"status"_s).output, "embed:latest"_L1);
        VERIFY_CONTAINS(run(u"--language ja models"_s).output, u"読み込み済み"_s);

        const Finished ambiguous = run(u"unload"_s);
        QCOMPARE(ambiguous.exitCode, 2);
        VERIFY_CONTAINS(ambiguous.errors, "  tiny:latest\n  embed:latest"_L1);
        const Finished all = run("unload --all --wait --url "_L1 + home->webUrl().toString());
        QCOMPARE(all.exitCode, 0);
        VERIFY_CONTAINS(all.output, "embed:latest is unloaded."_L1);
        QCOMPARE(ollama.loadedModelCount(), 0);
        QCOMPARE(run(u"unload"_s).output, "No model is loaded.\n"_L1);
    }

    void unloadIsAnAuditedOperatorActionWithADryRun()
    {
        QVERIFY(ollama.load(u"tiny"_s));
        QCOMPARE(unload(u"tiny"_s, false, Role::View).summary(), "403 forbidden"_L1);
        for (const QJsonValue &bad :
             {QJsonValue(), QJsonValue(7), QJsonValue(u" "_s), QJsonValue(QString(601, u'x'))})
            QCOMPARE(unload(bad).summary(), "400 invalid_field"_L1);
        for (const QString &name : {u"tiny"_s, u"TINY:latest"_s, u"library/tiny"_s})
            QCOMPARE(unload(name, true)["effects"][0]["subject"_L1].toString(), "tiny:latest"_L1);
        VERIFY_CONTAINS(run(u"unload --dry-run --wait"_s).output,
                        "Dry run: tiny:latest will be unloaded."_L1);
        QCOMPARE(models(), "tiny:latest* loaded"_L1);
        QCOMPARE(home->audited(), QStringList{u"view models.unload denied"_s});

        QCOMPARE(unload(u"tiny"_s)["changed"], true);
        QCOMPARE(home->audited().last(), "admin models.unload accepted"_L1);
        EVENTUALLY_EQUAL(models(), "tiny:latest* not_loaded"_L1);
        QCOMPARE(unload(u"tiny"_s)["changed"], false);
        QCOMPARE(run(u"unload tinny"_s).output, "tinny is not loaded.\n"_L1);
        QCOMPARE(run(u"unload tiny --all"_s).exitCode, 2);

        QVERIFY(ollama.load(u"tiny"_s));
        QCOMPARE(models(), "tiny:latest* loaded"_L1);
    }

    void anAnswerInProgressCompletes_data()
    {
        QTest::addColumn<bool>("isBrainUp");
        QTest::newRow("Brain up") << true;
        QTest::newRow("Brain down") << false;
    }
    void anAnswerInProgressCompletes()
    {
        QFETCH(bool, isBrainUp);
        if (isBrainUp)
            QVERIFY(home->startBrain());
        RawConnection answer(ollama.url());
        const QByteArray question = R"({"model":"tiny","prompt":"hi","options":{"num_predict":1500}})";
        answer.send("POST /api/generate HTTP/1.1\r\nHost: localhost\r\nContent-Length: "
                    + QByteArray::number(question.size()) + "\r\n\r\n" + question);
        EVENTUALLY(answer.pending().contains("Hello"));
        // Frozen, the answer lasts for as long as the test needs.
        ollama.signalModelProcesses(SIGSTOP);
        auto thaw = qScopeGuard([this] { ollama.signalModelProcesses(SIGCONT); });

        QCOMPARE(run(u"unload tiny"_s).output, "Asked Ollama to unload tiny:latest.\n"_L1);
        QCOMPARE(models(), "tiny:latest* unloading"_L1);
        const Finished impatient = run(u"unload --wait --timeout 0.2"_s);
        QCOMPARE(impatient.exitCode, 1);
        VERIFY_CONTAINS(impatient.errors, "tiny:latest is still loaded"_L1);
        const auto waiter = home->spawn(u"mimamori"_s, {u"unload"_s, u"--wait"_s});
        EVENTUALLY(waiter->output().contains("Asked"_L1));

        ollama.signalModelProcesses(SIGCONT);
        EVENTUALLY(answer.pending().contains(R"("eval_count":1500)"));
        QCOMPARE(waiter->waitForExit(), 0);
        VERIFY_CONTAINS(waiter->output(), "tiny:latest is unloaded."_L1);
        QCOMPARE(models(), "tiny:latest* not_loaded"_L1);
        QCOMPARE(rawOverview()["status"].isObject(), isBrainUp);
    }

    void twoNamesForTheSameWeightsAreOneModel()
    {
        QVERIFY(copyModel(u"tiny"_s, u"alias"_s) && ollama.load(u"alias"_s));
        QCOMPARE(models(), "alias:latest* loaded"_L1);
        QCOMPARE(run(u"unload tiny --wait"_s).exitCode, 0);
        QCOMPARE(ollama.loadedModelCount(), 0);
    }

    void aModelDeletedWhileLoadedIsRefusedWithAReason()
    {
        QVERIFY(copyModel(u"tiny"_s, u"gone"_s) && ollama.load(u"gone"_s) && ollama.removeModel(u"gone"_s));
        QCOMPARE(unload(u"gone"_s).summary(), "502 unload_refused"_L1);
        QCOMPARE(home->audited().last(), "admin models.unload failed"_L1);
        QCOMPARE(models(), "gone:latest* loaded"_L1);
    }

    void loadsAndUnloadsByOthersAreAnnounced()
    {
        RawConnection events(home->webUrl());
        events.sendGet("/api/events", home->token(Role::View));
        QCOMPARE(events.takeReply().status, 200);
        qsizetype handled = 0;
        const auto isAnnounced = [&](const QString &rows) {
            const qsizetype count = events.changeEvents();
            return std::exchange(handled, count) != count && models() == rows;
        };
        EVENTUALLY(isAnnounced(u"tiny:latest* not_loaded"_s));
        QVERIFY(ollama.load(u"tiny"_s));
        EVENTUALLY(isAnnounced(u"tiny:latest* loaded"_s));
        QVERIFY(ollama.unload(u"tiny"_s));
        EVENTUALLY(isAnnounced(u"tiny:latest* not_loaded"_s));
    }

    void theOverviewAnswersWhileOllamaAndTheBrainHang()
    {
        QVERIFY(home->startBrain());
        ollama.sendSignal(SIGSTOP);
        auto thaw = qScopeGuard([this] { ollama.sendSignal(SIGCONT); });
        home->brain->sendSignal(SIGSTOP);
        const Answer overview = rawOverview();
        QVERIFY(overview["models"].isNull());
        QCOMPARE(overview["models_error"]["code"_L1].toString(), "provider_unreachable"_L1);
        QCOMPARE(overview["status_error"]["code"_L1].toString(), "brain_unreachable"_L1);

        home->brain->sendSignal(SIGCONT);
        QVERIFY(rawOverview()["status"].isObject());
        QCOMPARE(unload(u"tiny"_s).summary(), "503 provider_unreachable"_L1);
        ollama.sendSignal(SIGCONT);
        EVENTUALLY_EQUAL(models(), "tiny:latest* not_loaded"_L1);
    }

    void noOllamaIsAnErrorAndNoEmptyList()
    {
        QVERIFY(use(QUrl(u"http://127.0.0.1:%1"_s.arg(reservePort()))));
        QCOMPARE(models(), "provider_unreachable"_L1);
        for (const QString &command : {u"models"_s, u"unload tiny"_s, u"unload --all"_s}) {
            const Finished finished = run(command);
            QCOMPARE(finished.exitCode, 1);
            VERIFY_CONTAINS(finished.errors, "Ollama does not answer"_L1);
        }

        FakeOllama fake;
        QVERIFY(use(fake.url()));
        for (const QJsonValue &nonsense : {QJsonValue(u"none"_s), QJsonValue(QJsonArray{7})}) {
            fake.loaded = nonsense;
            QCOMPARE(models(), "provider_unreachable"_L1);
        }
    }

    void anotherOllamaIsListedApartAndUnloadedOnlyByName()
    {
        auto fake = std::make_unique<FakeOllama>();
        fake->loaded = QJsonArray{FakeOllama::model(u"tiny:latest"_s, 1000, 1000, {})};
        home->set("providers.gpu.url", '"' + fake->url().toEncoded() + '"');
        home->set("agents.coder.provider", "\"gpu\"");
        home->set("agents.coder.model", "\"big\"");
        QVERIFY(home->startWeb() && ollama.load(u"tiny"_s));
        const auto other = [this] { return rawOverview()["other_ollamas"][0]; };
        QCOMPARE(models(), "tiny:latest* loaded"_L1);
        QCOMPARE(other()["providers"_L1].toArray(), QJsonArray{u"gpu"_s});
        QCOMPARE(other()["models"_L1].toArray().size(), 2);
        VERIFY_CONTAINS(run("models --url "_L1 + home->webUrl().toString()).output, "tiny:latest (gpu)"_L1);

        QCOMPARE(run(u"unload --all --wait"_s).exitCode, 0);
        QCOMPARE(ollama.loadedModelCount(), 0);
        QCOMPARE(run(u"unload tiny"_s).output, "tiny is not loaded.\n"_L1);
        QCOMPARE(unload(u"tiny"_s)["changed"], false);
        QCOMPARE(fake->unloadRequests, QStringList());

        const auto unloadAt = [this](const QJsonValue &provider) {
            return post(
                home->webUrl(u"/api/models/unload"_s), home->token(Role::Admin),
                QJsonObject{{u"model"_s, u"tiny"_s}, {u"provider"_s, provider}, {u"dry_run"_s, false}});
        };
        VERIFY_CONTAINS(run(u"unload --all --provider nowhere"_s).errors, "provider"_L1);
        QVERIFY(ollama.load(u"tiny"_s));
        QCOMPARE(unloadAt(u"nowhere"_s).summary(), "400 invalid_field"_L1);
        QCOMPARE(unloadAt(7).summary(), "400 invalid_field"_L1);
        QCOMPARE(unloadAt(u"gpu"_s)["changed"], true);
        QCOMPARE(other()["models"_L1][1]["unloading"_L1], true);
        QCOMPARE(run(u"unload --all --provider gpu"_s).exitCode, 0);
        QCOMPARE(fake->unloadRequests.size(), 2);
        QCOMPARE(models(), "tiny:latest* loaded"_L1);

        const QString lost = fake->url().toString();
        fake.reset();
        QCOMPARE(other()["models_error"_L1]["subject"_L1].toString(), lost);
        const Finished listed = run(u"models"_s);
        QCOMPARE(listed.exitCode, 0);
        VERIFY_CONTAINS(listed.output, "Ollama does not answer at "_L1 + lost);
        QCOMPARE(unload(u"embed"_s)["changed"], false);
        QCOMPARE(unloadAt(u"gpu"_s).summary(), "503 provider_unreachable"_L1);
    }

    void anotherOllamaDoesNotStandInForTheMainOne()
    {
        home->set("providers.gpu.url", '"' + ollama.url().toEncoded() + '"');
        QVERIFY(use(QUrl(u"http://127.0.0.1:%1"_s.arg(reservePort()))) && ollama.load(u"tiny"_s));
        QCOMPARE(models(), "provider_unreachable"_L1);
        QVERIFY(rawOverview()["models"].isNull());
        for (const QString &command : {u"models"_s, u"unload tiny"_s, u"unload --all"_s})
            QCOMPARE(run(command).exitCode, 1);
        VERIFY_CONTAINS(run(u"models"_s).output, "tiny:latest (gpu)"_L1);
        QCOMPARE(ollama.loadedModelCount(), 1);
        QCOMPARE(run(u"unload --provider gpu --wait"_s).exitCode, 0);
        QCOMPARE(ollama.loadedModelCount(), 0);
    }

    void theWebViewFollowsValidSettings()
    {
        QCOMPARE(models(), "tiny:latest* not_loaded"_L1);
        home->set("agents.default.model", "\"other\"");
        QCOMPARE(models(), "other* not_loaded"_L1);

        FakeOllama fake;
        fake.loaded = QJsonArray{FakeOllama::model(u"big"_s, 1000, 1000, {})};
        home->set("providers.gpu.url", '"' + fake.url().toEncoded() + '"');
        home->set("agents.default.provider", "\"gpu\"");
        QCOMPARE(models(), "other* not_loaded, big loaded"_L1);
        home->set("agents.default.modl", "\"big\"");
        QCOMPARE(models(), "other* not_loaded, big loaded"_L1);
    }

    void theDefaultOllamaIsNotMissedWhereNothingUsesIt()
    {
        home->set("providers.gpu.url", '"' + ollama.url().toEncoded() + '"');
        home->set("agents.default.provider", "\"gpu\"");
        QVERIFY(use(QUrl(u"http://127.0.0.1:%1"_s.arg(reservePort()))));
        QCOMPARE(models(), "tiny:latest* not_loaded"_L1);
        QCOMPARE(rawOverview()["other_ollamas"], QJsonValue(QJsonArray()));
    }

    void sharesAndExpiriesOfAFakeAreShownHonestly()
    {
        FakeOllama fake;
        fake.loaded = QJsonArray{
            FakeOllama::model(u"a"_s, 5'000'000'000, 3.1e9, u"2319-04-06T19:03:13.6195776+09:00"_s),
            FakeOllama::model(u"b"_s, 999'600'000, 999'600'000, u"2020-01-01T00:00:00Z"_s),
            FakeOllama::model(u"c"_s, 2'000'000, 1'999'999, u"0001-01-01T00:00:00Z"_s),
            FakeOllama::model(u"d"_s, 1000, 2000, u"soon"_s),
            FakeOllama::model(u"e\x1b[2J"_s, -1, {}, {}),
        };
        QVERIFY(use(fake.url()));
        VERIFY_CONTAINS(run("models --url "_L1 + home->webUrl().toString()).output.simplified(),
                        "Not loaded TINY used by the Brain "
                        "Loaded a GPU 3.1 GB + CPU 1.9 GB 62% GPU Never unloads by itself "
                        "slow, since a part is on the CPU "
                        "Loaded b 1.0 GB 100% GPU Unloads when idle "
                        "Loaded c 2 MB 99% GPU Time of unload unknown "
                        "Loaded d 1 kB GPU share unknown Time of unload unknown "
                        "Loaded e\\u001b[2J GPU share unknown Time of unload unknown"_L1);
    }

    void anUnloadThatAFakeOnlyAcknowledgesIsNeverDone()
    {
        FakeOllama fake;
        const QJsonArray stuck{FakeOllama::model(u"tiny:latest"_s, 1000, 1000, u"2100-01-01T00:00:00Z"_s)};
        fake.loaded = stuck;
        QVERIFY(use(fake.url()));
        QCOMPARE(unload(u"TINY"_s)["changed"], true);
        QCOMPARE(fake.unloadRequests, QStringList{u"tiny:latest"_s});
        QCOMPARE(models(), "tiny:latest* unloading"_L1);
        EVENTUALLY_EQUAL(models(), "tiny:latest* still_loaded"_L1);
        VERIFY_CONTAINS(run(u"models"_s).output, "Still loaded"_L1);

        fake.loaded = QJsonArray();
        QCOMPARE(models(), "TINY* not_loaded"_L1);
        fake.loaded = stuck;
        QCOMPARE(models(), "tiny:latest* loaded"_L1);
    }

    void anOldOrDamagedNoteDoesNotMarkAModelThatWasLoadedAgain()
    {
        writeFile(home->path(u"unloads/damaged.json"_s), "{");
        writeFile(home->path(u"unloads/old.json"_s),
                  toCompactJson({{u"version"_s, 1},
                                 {u"model"_s, u"tiny:latest"_s},
                                 {u"asked_at"_s, u"2020-01-01T00:00:00Z"_s},
                                 {u"expires_at"_s, u"2020-01-01T00:00:00Z"_s}}));
        QVERIFY(ollama.load(u"tiny"_s));
        QCOMPARE(models(), "tiny:latest* loaded"_L1);
        QVERIFY(QDir(home->path(u"unloads"_s)).isEmpty());
    }
};

QTEST_GUILESS_MAIN(ModelsTest)
#include "tst_models.moc"
