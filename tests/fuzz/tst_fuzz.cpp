#include "fuzz/oracle.h"
#include "fuzz/targets.h"
#include "support/testing.h"

#include <QDir>
#include <QLoggingCategory>
#include <QRandomGenerator>

using namespace mimamori;
using namespace mimamori::test;

namespace {

/// libFuzzer's dictionary: a word a line, in quotes, with \xNN for any odd byte.
QByteArrayList readDictionary()
{
    QByteArrayList words;
    for (const auto lines = readFile(sourcePath(u"tests/fuzz/words.dict"_s)).split('\n');
         QByteArray line : lines) {
        if (line.startsWith('"'))
            words.append(QByteArray::fromPercentEncoding(line.replace("\\x", "%").sliced(1).chopped(1)));
    }
    return words;
}

QByteArray mutated(QByteArray bytes, const QByteArrayList &corpus, QRandomGenerator &random)
{
    static const QByteArrayList words = readDictionary();
    const auto anyOf = [&](const QByteArrayList &list) { return list[random.bounded(list.size())]; };
    const qsizetype place = random.bounded(bytes.size() + 1);
    const qsizetype length = random.bounded(8);
    switch (random.bounded(6)) {
    case 0:
        return bytes.replace(place, 1, QByteArray(1, static_cast<char>(random.bounded(256))));
    case 1:
        return bytes.remove(place, length);
    case 2:
        return bytes.first(place);
    case 3:
        return bytes.insert(place, anyOf(corpus).mid(place, 8 * length));
    case 4:
        return bytes.insert(place, anyOf(words));
    default:
        return bytes.replace(place, length, anyOf(words));
    }
}

QByteArray violationOf(const fuzz::Target &target, const QByteArray &input)
{
    try {
        target.check(input);
        return {};
    } catch (const fuzz::Violation &violation) {
        return "Broken: "_ba + violation.what() + ". The input in base64: " + input.toBase64();
    }
}

} // namespace

/// The quick twin of "./dev fuzz": the same targets, over the corpus and the same mutations of it each time.
class FuzzTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QLoggingCategory::setFilterRules(u"qt.httpserver*=false"_s); }

    void promisesHold_data()
    {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < fuzz::targets.size(); ++index)
            QTest::newRow(fuzz::targets.at(index).name) << index;
    }
    void promisesHold()
    {
        QFETCH(std::size_t, index);
        const fuzz::Target &target = fuzz::targets.at(index);
        const QDir folder(sourcePath("tests/fuzz/corpus/"_L1 + QLatin1StringView(target.name)));
        QByteArrayList corpus;
        for (const QStringList names = folder.entryList(QDir::Files, QDir::Name); const QString &name : names)
            corpus.append(readFile(folder.filePath(name)));
        QVERIFY(!corpus.isEmpty());

        QRandomGenerator random(1);
        for (qsizetype round = 0; round < corpus.size() + 1000; ++round) {
            QByteArray input = corpus[round % corpus.size()];
            for (int changes = round < corpus.size() ? 0 : 1 + random.bounded(3); changes > 0; --changes)
                input = mutated(input, corpus, random);
            const QByteArray violation = violationOf(target, input);
            QVERIFY2(violation.isEmpty(), violation.constData());
        }
    }
};

QTEST_GUILESS_MAIN(FuzzTest)
#include "tst_fuzz.moc"
