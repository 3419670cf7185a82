#include "access/auditlog.h"
#include "platform/filelock.h"
#include "protocol/text.h"
#include "support/fixtures.h"
#include "support/testing.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

#include <thread>

using namespace mimamori;
using namespace mimamori::test;

class AuditTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> folder;
    FakeClock clock;
    const AuditEntry entry{u"admin"_s, u"targets.register"_s, u"h/声/default"_s};

    QString path() const { return folder->filePath(u"audit.jsonl"_s); }
    AuditLog log() const { return {path(), clock.reader()}; }
    QList<QByteArray> lines() const { return readFile(path()).trimmed().split('\n'); }

private Q_SLOTS:
    void init()
    {
        folder.emplace();
        for (int count = 0; count < 3; ++count)
            VERIFY_OK(log().append(entry));
    }

    void eachLineHoldsTheDigestOfTheOneBefore()
    {
        QString previous = "sha256:"_L1 + QString(64, u'0');
        for (const auto all = lines(); const QByteArray &line : all) {
            const QJsonObject expected{{u"version"_s, 1},
                                       {u"ts"_s, toRfc3339(clock.now.wall)},
                                       {u"actor"_s, u"admin"_s},
                                       {u"action"_s, entry.action},
                                       {u"target"_s, entry.target},
                                       {u"approved_by"_s, QJsonValue()},
                                       {u"result"_s, u"accepted"_s},
                                       {u"prev"_s, previous}};
            QCOMPARE(*parseJsonObject(line), expected);
            previous =
                "sha256:"_L1
                + QString::fromLatin1(QCryptographicHash::hash(line, QCryptographicHash::Sha256).toHex());
        }
        QCOMPARE(log().verify()->entries, 3);
        QCOMPARE(log().verify()->head, previous);
    }

    void verifyNamesTheFirstBrokenLine()
    {
        const QList<QByteArray> good = lines();
        writeFile(path(),
                  QList{good[0], QByteArray(good[1]).replace("admin", "view"), good[2]}.join('\n') + '\n');
        VERIFY_CONTAINS(failureOf(log().verify()), "line 3"_L1);
        writeFile(path(), QList{good[1], good[2]}.join('\n') + '\n');
        VERIFY_CONTAINS(failureOf(log().verify()), "line 1"_L1);
        writeFile(path(), QList{good[0], "nonsense"_ba, good[1]}.join('\n') + '\n');
        VERIFY_CONTAINS(failureOf(log().verify()), "line 2"_L1);
    }

    void aTornLineIsSetAsideAndNoted_data()
    {
        QTest::addColumn<QByteArray>("torn");
        QTest::newRow("cut short") << "{\"version\":1,\"ts\":\"2026"_ba;
        QTest::newRow("zero-filled, and longer than what is read at once") << QByteArray(200'000, '\0');
    }
    void aTornLineIsSetAsideAndNoted()
    {
        QFETCH(QByteArray, torn);
        writeFile(path(), readFile(path()) + torn);
        VERIFY_CONTAINS(failureOf(log().verify()), "line 4"_L1);

        VERIFY_OK(log().append(entry));
        QCOMPARE(log().verify()->entries, 5);
        const QJsonObject note = *parseJsonObject(lines()[3]);
        QCOMPARE(note["action"_L1], "audit.torn_line"_L1);
        QCOMPARE(readFile(folder->filePath(note["target"_L1].toString())), torn);
    }

    void survivesACopyThroughWindows()
    {
        writeFile(path(), utf8Bom.toByteArray() + lines().join("\r\n"));
        VERIFY_OK(log().append(entry));
        VERIFY_OK(log().verify());
        QCOMPARE(log().verify()->entries, 4);
    }

    void denialsAreCoalescedPerTokenAndMinute()
    {
        const auto deny = [&](const QString &actor) {
            VERIFY_OK(log().append({actor, u"brain.stop"_s, {}, AuditResult::Denied}));
        };
        deny(u"view"_s);
        deny(u"conversation"_s);
        clock.advance(59s);
        deny(u"view"_s);
        QCOMPARE(lines().size(), 5);
        clock.advance(1s);
        deny(u"view"_s);
        QCOMPARE(lines().size(), 6);
    }

    void writersSideBySideKeepOneChain()
    {
        std::vector<std::jthread> writers(4);
        std::atomic<int> written = 3;
        for (std::jthread &writer : writers) {
            writer = std::jthread([&] {
                for (int count = 0; count < 10; ++count)
                    written += log().append(entry) ? 1 : 0;
            });
        }
        writers.clear();
        VERIFY_OK(log().verify());
        QCOMPARE(log().verify()->entries, written.load());
    }

    void aLockThatIsKeptRefusesInsteadOfHanging()
    {
        QFile other(path());
        QVERIFY(other.open(QIODevice::ReadOnly) && tryLockOpenFile(other));
        QCOMPARE(codeOf(log().append(entry)), "storage_failed"_L1);
        QCOMPARE(lines().size(), 3);
    }

    void aNewerFormatIsLeftAlone()
    {
        const QByteArray content = readFile(path()) + "{\"version\":2}\n";
        writeFile(path(), content);
        VERIFY_CONTAINS(failureOf(log().append(entry)), "version 2"_L1);
        VERIFY_CONTAINS(failureOf(log().checkWritable()), "version 2"_L1);
        QCOMPARE(codeOf(log().verify()), "newer_format"_L1);
        QCOMPARE(readFile(path()), content);
    }
};

QTEST_GUILESS_MAIN(AuditTest)
#include "tst_audit.moc"
