#include "registry/registrystore.h"
#include "storage/storedformat.h"
#include "support/fixtures.h"
#include "support/testing.h"

#include <QDir>
#include <QLoggingCategory>
#include <QTemporaryDir>

using namespace mimamori;
using namespace mimamori::test;

class RegistryTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> folder;
    HomePaths paths;
    FakeClock clock;
    GenerationPolicy policy;
    Registrations one;
    Registrations two;

    RegistryStore open() const { return {paths, policy, clock.reader()}; }
    QList<Generation> generations() const { return Generations(paths.generations(), policy).list(); }

    static QString kindsIn(const RegistryStore &store)
    {
        QStringList kinds;
        for (const auto warnings = store.state().warnings; const Warning &warning : warnings)
            kinds << wireName(warning.kind);
        return kinds.join(u' ');
    }

    /// Not even root can read or replace a file where a folder stands.
    static void block(const QString &path)
    {
        QFile::remove(path);
        QVERIFY(QDir().mkdir(path));
    }

private Q_SLOTS:
    void initTestCase() { QLoggingCategory::setFilterRules(u"mimamori.*=false"_s); }

    void aStepOfTheWallClockPrunesNoGeneration()
    {
        policy.keep = 1;
        RegistryStore store = open();
        const qsizetype before = generations().size();
        for (const int days : {40, -80, 40}) {
            clock.now.wall += days * 24h;
            VERIFY_OK(store.save(days > 0 ? two : one));
        }
        QCOMPARE(generations().size(), before + 3);
        clock.advance(31 * 24h);
        VERIFY_OK(store.save(one));
        QCOMPARE(generations().size(), 1);
    }

    void theGenerationsAreBoundedInSizeButTheNewestStay()
    {
        Registrations large = one;
        large.first().hostName = QString(Generations::largestSize / 7 - 1000, u'x');
        for (const int keep : {5, 9}) {
            policy.keep = keep;
            RegistryStore store = open();
            for (int count = 0; count < 9; ++count)
                VERIFY_OK(store.save(large));
            QCOMPARE(generations().size(), std::max(keep, 7));
        }
    }

    void init()
    {
        paths = HomePaths::inFolder(folder.emplace().path());
        clock.now = systemNow();
        policy = {};
        one = {{{u"h"_s, u"chat"_s, u"default"_s}, u"居間PC"_s, clock.now.wall}};
        two = one + Registrations{{{u"h"_s, u"声"_s, u"2"_s}, {}, clock.now.wall}};
        RegistryStore store = open();
        QVERIFY2(store.state() == RegistryState() && QDir(folder->path()).isEmpty(),
                 "a first run writes nothing");
        VERIFY_OK(store.save(one));
        VERIFY_OK(store.save(two));
    }

    void eachWriteIsAlsoAGeneration()
    {
        QVERIFY(open().state() == (RegistryState{two, {}}));
        QCOMPARE(generations().size(), 2);
        QCOMPARE(readFile(generations()[0].path), readFile(paths.registry()));
    }

    void opensHoweverAnEditorSavedIt()
    {
        for (const auto forms = savedForms(QString::fromUtf8(readFile(paths.registry())));
             const QByteArray &content : forms) {
            writeFile(paths.registry(), content);
            QVERIFY(open().state() == (RegistryState{two, {}}));
        }
        QCOMPARE(generations().size(), 2);
    }

    void opensAsAScriptRewroteIt()
    {
        writeFile(
            paths.registry(),
            "{\"targets\":[{\"ui_kind\":\"chat\",\"host_id\":\"h\",\"host_name\":\"\\u5c45\\u9593PC\",\t"
            "\"registered_at\":\"2026-12-25T18:00:00+0900\",\"note\":1}],\"version\":1.0}");
        one[0].registeredAt = parseRfc3339(u"2026-12-25T09:00:00Z");
        QVERIFY(open().state() == (RegistryState{one, {}}));
    }

    void aSlipOfTheHandIsNamed_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("trailing comma") << "{\n\"version\": 1,\n\"targets\": [],}\n"_ba << "line 3";
        QTest::newRow("comment") << "{\r\n// mine\r\n\"version\": 1}"_ba << "line 2";
        QTest::newRow("version in quotes") << R"({"version": "1", "targets": []})"_ba << "without quotes";
        QTest::newRow("a list of one, unwrapped by PowerShell")
            << R"({"version": 1, "targets": {"host_id": "h", "ui_kind": "chat"}})"_ba << "no list of targets";
        QTest::newRow("Shift JIS") << "{\"version\": 1, \"note\": \"\x8b\x8f\x8a\xd4\"}"_ba << "UTF-8";
    }
    void aSlipOfTheHandIsNamed()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        writeFile(paths.registry(), content);
        VERIFY_CONTAINS(open().state().warnings.value(0).detail.text(), cause);
    }

    void opensFormatOne()
    {
        writeFile(paths.registry(), readFile(sourcePath(u"tests/fixtures/registry-1.json"_s)));
        writeFile(paths.warnings(), readFile(sourcePath(u"tests/fixtures/warnings-1.json"_s)));
        const RegistryState state = open().state();
        const Timestamp time = *parseRfc3339(u"2026-12-25T09:00:00Z");
        const Registration expected{
            {u"9f2c0a51d7e84b3c8a6f1e2d3c4b5a69"_s, u"voice"_s, u"default"_s}, u"居間PC"_s, time};
        QVERIFY(state.registrations == Registrations{expected});
        QCOMPARE(state.warnings.size(), 1);
        QCOMPARE(state.warnings[0].restoredFrom, "registry-00000012.json"_L1);
    }

    void aCorruptFileIsSetAsideAndTheNewestGenerationRestored_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("zero-filled") << QByteArray(400, '\0');
        QTest::newRow("cut short") << "{\"version\": 1, \"targets\": [{\"host_"_ba;
        QTest::newRow("a list") << "[]"_ba;
        QTest::newRow("no targets") << R"({"version": 1})"_ba;
        QTest::newRow("no version") << R"({"targets": []})"_ba;
        QTest::newRow("a bad key") << R"({"version": 1, "targets": [{"host_id": "h"}]})"_ba;
    }
    void aCorruptFileIsSetAsideAndTheNewestGenerationRestored()
    {
        QFETCH(QByteArray, content);
        writeFile(paths.registry(), content);
        const RegistryState state = open().state();
        QVERIFY(state.registrations == two);
        QCOMPARE(state.warnings.size(), 1);
        QCOMPARE(state.warnings[0].kind, WarningKind::Corrupt);
        QCOMPARE(state.warnings[0].restoredFrom, generations()[0].name());
        QVERIFY(QFile::exists(folder->filePath(state.warnings[0].quarantinedAs)));
        QCOMPARE(readFile(folder->filePath(state.warnings[0].quarantinedAs)), content);

        RegistryStore later = open();
        QVERIFY2(later.state() == state, "the warning outlives a restart");
        VERIFY_OK(later.acknowledge(state.warnings[0].id));
        QVERIFY(open().state() == (RegistryState{two, {}}));
    }

    void aMissingFileIsRestoredFromTheNewestReadableGeneration()
    {
        QFile::remove(paths.registry());
        writeFile(generations()[0].path, "damaged too");
        const RegistryStore store = open();
        QVERIFY(store.state().registrations == one);
        QCOMPARE(kindsIn(store), "missing"_L1);
        QVERIFY(*readRegistryFile(paths.registry()) == one);
    }

    void withNoGenerationItStartsEmptyAndSaysSo()
    {
        QDir(paths.generations()).removeRecursively();
        for (const char *damage : {"first", "second"}) {
            writeFile(paths.registry(), damage);
            const RegistryState state = open().state();
            QVERIFY(state.registrations.isEmpty());
            QCOMPARE(readFile(folder->filePath(state.warnings.last().quarantinedAs)), damage);
        }
        QCOMPARE(readFile(folder->filePath(open().state().warnings.first().quarantinedAs)), "first");
        QCOMPARE(open().state().warnings.first().restoredFrom, QString());
    }

    void untilTheWarningIsStoredTheDamageStaysInPlace()
    {
        writeFile(paths.registry(), "damaged");
        block(paths.warnings());
        RegistryStore store = open();
        QVERIFY(store.state().registrations == two);
        VERIFY_CONTAINS(kindsIn(store), "corrupt"_L1);
        QCOMPARE(codeOf(store.save(one)), "storage_failed"_L1);
        QCOMPARE(readFile(paths.registry()), "damaged");
    }

    void settingAFileAsideOverwritesNoOther()
    {
        // A recovery chooses the name before it stores the warning. Here a file takes that name in between.
        writeFile(paths.registry(), "damaged");
        QStringList others;
        const RegistryStore store(paths, policy, [&] {
            others << StoredFormat::quarantinePath(paths.registry(), clock.now.wall);
            writeFile(others.last(), "another");
            return clock.now;
        });
        QVERIFY(store.state().registrations == two);
        QVERIFY(others.contains(folder->filePath(store.state().warnings.value(0).quarantinedAs)));
        for (const QString &other : std::as_const(others))
            QCOMPARE(readFile(other), "another");
    }

    void aFileThatIsNotCorruptIsNeverOverwritten_data()
    {
        QTest::addColumn<bool>("isNewer");
        QTest::newRow("of a newer format") << true;
        QTest::newRow("cannot be opened") << false;
    }
    void aFileThatIsNotCorruptIsNeverOverwritten()
    {
        QFETCH(bool, isNewer);
        const QByteArray newer = R"({"version": 2, "shape": "unknown"})";
        isNewer ? writeFile(paths.registry(), newer) : block(paths.registry());
        for (int start = 0; start < 2; ++start) {
            RegistryStore store = open();
            QVERIFY(store.state().registrations == two);
            QCOMPARE(kindsIn(store), "unreadable"_L1);
            QCOMPARE(codeOf(store.prepareToSave()), "storage_failed"_L1);
            VERIFY_CONTAINS(failureOf(store.save(one)), QDir::toNativeSeparators(paths.registry()));
        }
        QVERIFY(isNewer ? readFile(paths.registry()) == newer : QFileInfo(paths.registry()).isDir());
        QCOMPARE(generations().size(), 2);
    }

    void aFailedWriteChangesNothing()
    {
        RegistryStore store = open();
        block(paths.registry());
        QCOMPARE(codeOf(store.save(one)), "storage_failed"_L1);
        QVERIFY(store.state() == (RegistryState{two, {}}));
        QCOMPARE(generations().size(), 2);
        QCOMPARE(QDir(folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList());
    }

    void whatACrashLeftHalfWrittenIsRemovedOnceNobodyCanBeWritingIt()
    {
        const QStringList leftovers{folder->filePath(u".writing-a1"_s),
                                    folder->filePath(u"generations/.writing-b2"_s)};
        const auto exists = [](const QString &path) { return QFile::exists(path); };
        for (const QString &leftover : leftovers)
            writeFile(leftover, "{");
        std::ignore = open();
        QVERIFY(std::ranges::all_of(leftovers, exists));
        clock.advance(1h);
        std::ignore = open();
        QVERIFY(std::ranges::none_of(leftovers, exists));
    }

    void aFailedGenerationWarnsUntilTheNextGoodOne()
    {
        RegistryStore store = open();
        QDir(paths.generations()).removeRecursively();
        writeFile(paths.generations(), "not a folder");
        VERIFY_OK(store.save(two.mid(1)));
        VERIFY_OK(store.save(one));
        QCOMPARE(kindsIn(store), "generation_failed"_L1);
        QVERIFY(*readRegistryFile(paths.registry()) == one);

        QFile::remove(paths.generations());
        QCOMPARE(kindsIn(open()), QString());
        QVERIFY(*readRegistryFile(generations()[0].path) == one);
    }

    void generationsGoByAgeButTheNewestStayForEver()
    {
        policy = {.maxAge = 24h, .keep = 2};
        RegistryStore store = open();
        clock.advance(23h);
        VERIFY_OK(store.save(one));
        QCOMPARE(generations().size(), 3);
        writeFile(generations().last().path, R"({"version": 2})");
        clock.advance(1000h);
        VERIFY_OK(store.save(two));
        QList<qint64> numbers;
        for (const auto all = generations(); const Generation &generation : all)
            numbers << generation.number;
        QCOMPARE(numbers, QList<qint64>({4, 3, 1}));
    }

    void aDamagedGenerationTakesNoGoodOnesPlace()
    {
        policy = {.maxAge = 0s, .keep = 2};
        RegistryStore store = open();
        writeFile(generations().first().path, "damaged");
        clock.advance(1h);
        VERIFY_OK(store.save(two));
        QVERIFY(readRegistryFile(generations().last().path) == one);
    }

    void aDamagedWarningsFileBecomesAWarning()
    {
        writeFile(paths.warnings(), "{\"vers");
        const QList<Warning> warnings = open().state().warnings;
        QCOMPARE(warnings.size(), 1);
        QCOMPARE(warnings[0].file, "warnings.json"_L1);
        QCOMPARE(readFile(folder->filePath(warnings[0].quarantinedAs)), "{\"vers");
        QVERIFY(open().state().warnings == warnings);
    }

    void aNewerWarningsFileIsLeftAlone()
    {
        writeFile(paths.warnings(), R"({"version": 2})");
        RegistryStore store = open();
        QCOMPARE(kindsIn(store), "unreadable"_L1);
        QCOMPARE(codeOf(store.acknowledge(store.state().warnings[0].id)), "storage_failed"_L1);
        VERIFY_OK(store.save(one));
        QCOMPARE(readFile(paths.warnings()), R"({"version": 2})");
    }
};

QTEST_GUILESS_MAIN(RegistryTest)
#include "tst_registry.moc"
