#include "conversation/brainfixture.h"
#include "support/testing.h"

#include <QCryptographicHash>
#include <QDir>

using namespace mimamori;
using namespace mimamori::test;

class BackupTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<BrainFixture> f;
    std::optional<QTemporaryDir> elsewhere;

    QString file() const { return elsewhere->filePath(u"夜の backup"_s); }
    QString newHome() const { return elsewhere->filePath(u"home"_s); }
    Finished backUp() const { return f->home.cli({u"backup"_s, file()}); }
    Finished restore(const QStringList &more = {}) const
    {
        return f->home.cli(QStringList{u"backup"_s, u"--restore"_s, file(), u"--home"_s, newHome()} + more);
    }

private Q_SLOTS:
    void init()
    {
        f = std::make_unique<BrainFixture>();
        elsewhere.emplace();
    }

    void oneTakenInMidAnswerHoldsAllThatWasAcknowledged_data()
    {
        QTest::addColumn<bool>("hasTwoFolders");
        QTest::newRow("into one folder") << false;
        QTest::newRow("into the usual two") << true;
    }

    void oneTakenInMidAnswerHoldsAllThatWasAcknowledged()
    {
        QFETCH(bool, hasTwoFolders);
        writeFile(f->home.path(u"lights.sh"_s), "#!/bin/sh\n");
        QVERIFY(QFile::setPermissions(f->home.path(u"lights.sh"_s), QFile::ReadOwner | QFile::ExeOwner));
        QVERIFY(f->home.startBrain());
        const Heartbeat voice = heartbeatOf(u"voice"_s);
        QVERIFY(f->home.send(voice).status == 200 && f->home.registerTarget(voice.key).status == 200);
        const auto first = f->ask(u"one"_s);
        auto &chat = f->nextChat();
        chat.say(u"はい"_s);
        chat.finish();
        QCOMPARE(first->outcome(), u"end: はい"_s);
        const auto second = f->stream(u"two"_s);
        f->nextChat().say(u"Half"_s);
        EVENTUALLY(second->text() == "Half"_L1 && QFile::exists(f->home.path(u"events/mark.json"_s)));

        QCOMPARE(backUp().exitCode, 0);
        QVERIFY(!(QFile::permissions(file()) & (QFile::ReadGroup | QFile::ReadOther)));
        f->home.brain->kill();
        f->home.environment.insert(u"HOME"_s, newHome());
        f->home.environment.insert(u"MIMAMORI_HOME"_s, hasTwoFolders ? QString() : newHome());
        QCOMPARE(f->home.cli({u"backup"_s, u"--restore"_s, file()}).exitCode, 0);

        VERIFY_CONTAINS(f->home.cli({u"status"_s}).output, "The Brain is stopped"_L1);
        QVERIFY(f->home.startBrain());
        QCOMPARE(f->historyLines().join(u'|'), u"user: one|assistant: はい|user: two"_s);
        QCOMPARE(f->home.targetState(u"voice"_s), "unknown"_L1);
        QVERIFY(f->home.status().warnings.isEmpty());
        QVERIFY(QFileInfo(newHome() + (hasTwoFolders ? "/.config/mimamori"_L1 : ""_L1) + "/lights.sh"_L1)
                    .isExecutable());
        VERIFY_CONTAINS(f->home.cli({u"audit"_s, u"verify"_s}).output, "whole. Entries: 2"_L1);
        QString timeline;
        EVENTUALLY((timeline = f->home.cli({u"timeline"_s, u"--json"_s}).output).count("brain.started"_L1)
                   == 2);
        QVERIFY2(!timeline.contains("brain.crashed"_L1) && !timeline.contains("host.restarted"_L1)
                     && timeline.contains("backup.restore"_L1),
                 qPrintable(timeline));
    }

    void aDamagedOneWritesNothing()
    {
        QCOMPARE(backUp().exitCode, 0);
        const QByteArray whole = readFile(file());
        const QList<std::pair<QByteArray, QString>> cases{
            {whole.chopped(1), u"damaged or cut short"_s},
            {whole.first(whole.size() / 2), u"damaged or cut short"_s},
            {QByteArray(whole).replace("listen", "lister"), u"damaged or cut short"_s},
            {QByteArray(whole).replace("\n", "\r\n"), u"damaged or cut short"_s},
            {QByteArray(whole).replace("backup 1", "backup 2"), u"newer than this release"_s},
            {"", u"is not a file that"_s}};
        for (const auto &[content, cause] : cases) {
            writeFile(file(), content);
            const Finished refused = restore();
            QCOMPARE(refused.exitCode, 1);
            VERIFY_CONTAINS(refused.errors, cause);
            QVERIFY(!QFile::exists(newHome()));
        }
    }

    void aNameThatLeadsOutOfTheHomeIsDamage()
    {
        QByteArray content = "Mimamori backup 1\n";
        QByteArrayList arrays{"config/../escaped", "-", "text", "", ""};
        arrays << QCryptographicHash::hash(arrays.join(), QCryptographicHash::Sha256);
        for (const QByteArray &bytes : std::as_const(arrays))
            content += QByteArray(3, '\0') + char(bytes.size()) + bytes;
        writeFile(file(), content);
        VERIFY_CONTAINS(restore().errors, "damaged"_L1);
        QVERIFY(!QFile::exists(elsewhere->filePath(u"escaped"_s)));
    }

    void nothingElseIsOverwritten()
    {
        writeFile(file(), "a letter");
        VERIFY_CONTAINS(backUp().errors, "is no earlier backup"_L1);
        QCOMPARE(readFile(file()), "a letter"_ba);
        QVERIFY(QFile::remove(file()));
        QVERIFY(f->home.cli({u"backup"_s, file(), u"--dry-run"_s}).exitCode == 0 && !QFile::exists(file()));
        QVERIFY(backUp().exitCode == 0 && backUp().exitCode == 0);

        QVERIFY(restore({u"--dry-run"_s}).exitCode == 0 && !QFile::exists(newHome()));
        QCOMPARE(restore().exitCode, 0);
        VERIFY_CONTAINS(restore().errors, "only into an empty home"_L1);
    }

    void whatIsLeftOfALostHomeDoesNotReplaceAGoodOne()
    {
        QCOMPARE(backUp().exitCode, 0);
        const QByteArray good = readFile(file());
        QVERIFY(QDir(f->home.path(u"tokens"_s)).removeRecursively());
        VERIFY_CONTAINS(backUp().errors, "the home is not whole"_L1);
        QCOMPARE(readFile(file()), good);
    }

    void noServerStartsOnAHomeThatIsHalfRestored()
    {
        writeFile(f->home.path(u"RESTORING"_s), {});
        const Finished start = f->home.cli({u"start"_s});
        QCOMPARE(start.exitCode, 1);
        VERIFY_CONTAINS(start.errors, "did not finish"_L1);
    }

    void theFirstFormatOpensWhole()
    {
        writeFile(file(), readFile(sourcePath(u"tests/fixtures/backup-1"_s)));
        QCOMPARE(restore().exitCode, 0);
        QCOMPARE(readFile(newHome() + "/notes.jsonl"_L1),
                 readFile(sourcePath(u"tests/fixtures/history-2/notes.jsonl"_s)));
        QCOMPARE(QDir(newHome() + "/sessions"_L1).entryList(QDir::Files).size(), 1);
    }
};

QTEST_GUILESS_MAIN(BackupTest)
#include "tst_backup.moc"
