#include "protocol/overview.h"
#include "support/installation.h"
#include "support/testing.h"

#include <QDir>
#include <QRegularExpression>

using namespace mimamori;
using namespace mimamori::test;

namespace {

QFileInfoList pageFiles()
{
    return QDir(sourcePath(u"resources/page"_s)).entryInfoList(QDir::Files);
}

QStringList sortedMatches(const QString &pattern, const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        found.append(match.captured(1));
    found.removeDuplicates();
    found.sort();
    return found;
}

/// In the page's scripts, a quoted name with a dot in it is the key of a text.
QStringList keysNamedInScripts()
{
    QString scripts;
    for (const QFileInfo &file : pageFiles()) {
        if (file.suffix() == "js"_L1)
            scripts += QString::fromUtf8(readFile(file.filePath()));
    }
    return sortedMatches(uR"('([a-z_]+\.[a-z_]+)')"_s, scripts);
}

} // namespace

class PageFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase();
    void thePageAndItsTextsWeighUnder100KB();
    void everyKeyThatThePageUsesHasAText();
    void noReleasedKeyIsLost();
    void everyTextIsUsed();
    void everyTextIsTranslated();

private:
    Installation m_installation;
    QJsonObject m_english;
    QJsonObject m_japanese;
};

void PageFilesTest::initTestCase()
{
    QVERIFY(m_installation.startWeb());
    m_english = get(m_installation.webUrl(u"/words-en.json"_s))["texts"].toObject();
    m_japanese = get(m_installation.webUrl(u"/words-ja.json"_s))["texts"].toObject();
    QCOMPARE(m_japanese.keys(), m_english.keys());
}

void PageFilesTest::thePageAndItsTextsWeighUnder100KB()
{
    qsizetype bytes = get(m_installation.webUrl(u"/words-ja.json"_s)).body.size();
    for (const QFileInfo &file : pageFiles()) {
        const Answer answer = get(m_installation.webUrl(u'/' + file.fileName()));
        QVERIFY2(answer.body == readFile(file.filePath()), qPrintable(file.fileName()));
        bytes += answer.body.size();
    }
    QCOMPARE_LT(bytes, 100'000);
}

void PageFilesTest::everyKeyThatThePageUsesHasAText()
{
    QVERIFY(keysNamedInScripts().contains("signin.title"_L1));
    for (const QString &key : keysNamedInScripts())
        QVERIFY2(!m_english[key].toString().isEmpty(), qPrintable(key));
}

void PageFilesTest::noReleasedKeyIsLost()
{
    const QString released = QString::fromUtf8(readFile(sourcePath(u"tests/fixtures/text-keys-1.txt"_s)));
    QVERIFY(released.contains("brain.failed_advice"_L1));
    const Answer pairs = get(m_installation.webUrl(u"/texts.json"_s));
    const Answer japanese = get(m_installation.webUrl(u"/texts-ja.json"_s));
    for (const QString &key : released.split(u'\n', Qt::SkipEmptyParts))
        QVERIFY2(japanese["texts"][key].isString() && pairs["texts"][key][1] == japanese["texts"][key],
                 qPrintable(key));
}

void PageFilesTest::everyTextIsUsed()
{
    const QStringList used = keysNamedInScripts();
    for (const QString &key : m_english.keys())
        QVERIFY2(used.contains(key) || key.startsWith("error."_L1), qPrintable(key));
}

void PageFilesTest::everyTextIsTranslated()
{

    for (const QString &key : m_english.keys()) {
        const QString source = m_english[key].toString();
        const QString translation = m_japanese[key].toString();
        QVERIFY2(!translation.isEmpty(), qPrintable(key));
        QVERIFY2(translation != source || source == "Brain"_L1, qPrintable(key));
        const QString verbatimParts = u"(%\\d|(?<=[\"「])mimamori [^\"」]*)"_s;
        QCOMPARE(sortedMatches(verbatimParts, translation), sortedMatches(verbatimParts, source));
    }
}

QTEST_GUILESS_MAIN(PageFilesTest)
#include "tst_pagefiles.moc"
