#include "support/installation.h"
#include "support/ollama.h"
#include "support/testing.h"

using namespace mimamori;
using namespace mimamori::test;

class UseModelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theChoiceIsCheckedSavedAndPutInForce()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        Ollama ollama;
        Installation home;
        home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        QVERIFY(ollama.start() && ollama.createModel(u"one"_s) && ollama.createModel(u"two"_s));
        const QString config = home.path(u"config.toml"_s);
        const QByteArray written = "\xEF\xBB\xBF# 私のメモ\r\n" + readFile(config).replace("\n", "\r\n");
        writeFile(config, written);

        VERIFY_CONTAINS(home.cli({u"use"_s}).errors, "one:latest\n  two:latest"_L1);
        VERIFY_CONTAINS(home.cli({u"use"_s, u"three"_s}).errors, "no chat model \"three\""_L1);
        VERIFY_CONTAINS(home.cli({u"use"_s, u"one"_s, u"--dry-run"_s}).output, "one will be saved"_L1);
        QCOMPARE(readFile(config), written);

        QCOMPARE(home.cli({u"use"_s, u"one"_s}).exitCode, 0);
        VERIFY_CONTAINS(QString::fromUtf8(readFile(config)), u"# 私のメモ\r\n"_s);
        QVERIFY(home.startBrain() && home.startWeb());
        VERIFY_CONTAINS(home.cli({u"use"_s, u"one"_s}).output, "already"_L1);

        const QByteArray body = json("{'model': 'two', 'dry_run': false}");
        QCOMPARE(post(home.webUrl(u"/api/models/use"_s), home.token(Role::View), body).status, 403);
        QCOMPARE(post(home.webUrl(u"/api/models/use"_s), home.token(Role::Admin), body).status, 200);
        QVERIFY(home.status().answers.agent()->model.startsWith("two"_L1));
        EVENTUALLY(home.status().brain.readiness == Readiness::Ready && !home.status().brain.pending);
        QCOMPARE(home.audited().count(u"admin models.use accepted"_s), 3);
    }
};

QTEST_GUILESS_MAIN(UseModelTest)
#include "tst_usemodel.moc"
