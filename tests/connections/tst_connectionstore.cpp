#include "connections/connectionstore.h"
#include "support/testing.h"

#include <QDir>
#include <QTemporaryDir>

using namespace mimamori;
using namespace mimamori::test;

class ConnectionStoreTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> folder;
    std::optional<ConnectionStore> store;
    Connection attic = ConnectionStore::create(u"attic"_s, QUrl(u"http://192.168.1.5:8421"_s));

    QString path() const { return folder->filePath(u"connections.json"_s); }
    Result<> reopen() { return store.emplace(HomePaths::inFolder(folder->path())).load(); }

private Q_SLOTS:
    void init()
    {
        folder.emplace();
        VERIFY_OK(reopen());
    }

    void connectionsAreAddedChangedChosenAndRemoved()
    {
        writeFile(path(), readFile(sourcePath(u"tests/fixtures/connections-1.json"_s)));
        VERIFY_OK(reopen());
        const Connection living{store->currentId(), u"居間PC"_s, QUrl(u"https://example.test/ops/brain"_s)};
        VERIFY_OK(store->save(attic));
        attic.name = u"loft"_s;
        VERIFY_OK(store->save(attic));
        VERIFY_OK(store->setCurrent(attic.id));
        VERIFY_OK(reopen());
        QVERIFY(store->connections() == QList({living, attic}));
        QCOMPARE(store->currentId(), attic.id);

        VERIFY_OK(store->remove(attic.id));
        QCOMPARE(store->currentId(), QString());
        VERIFY_OK(reopen());
        QVERIFY(store->connections() == QList{living});
    }

    void aDamagedFileIsKeptAside()
    {
        writeFile(path(), "{\"conn");
        VERIFY_CONTAINS(failureOf(reopen()), "kept as"_L1);
        VERIFY_OK(store->save(attic));
        QCOMPARE(readFile(QDir(folder->path()).entryInfoList({u"*.corrupt-*"_s}).at(0).filePath()),
                 "{\"conn");
    }

    void aNewerFileIsLeftAlone()
    {
        writeFile(path(), "{\"version\": 2}");
        QCOMPARE(codeOf(reopen()), "newer_format"_L1);
        QCOMPARE(codeOf(store->save(attic)), "newer_format"_L1);
        QVERIFY(store->connections().isEmpty());
        QCOMPARE(readFile(path()), "{\"version\": 2}");
    }
};

QTEST_GUILESS_MAIN(ConnectionStoreTest)
#include "tst_connectionstore.moc"
