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

template <typename Enum>
QStringList keysOf(const QString &prefix)
{
    QStringList keys;
    for (const Enum value : allValues<Enum>())
        keys.append(prefix + wireName(value));
    return keys;
}

QStringList keysInUse()
{
    return keysNamedInScripts() + keysOf<DisplayState>(u"state."_s) + keysOf<ServiceState>(u"service."_s)
           + keysOf<ModelState>(u"model."_s) + keysOf<EffectKind>(u"effect."_s)
           + keysOf<WarningKind>(u"warning."_s) + keysOf<HaltLevel>(u"halt."_s)
           + keysOf<HaltLevel>(u"halt_advice."_s);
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
    Answer m_texts;
};

void PageFilesTest::initTestCase()
{
    QVERIFY(m_installation.startWeb());
    m_texts = get(m_installation.webUrl(u"/texts.json"_s));
    QCOMPARE(m_texts.status, 200);
}

void PageFilesTest::thePageAndItsTextsWeighUnder100KB()
{
    const Answer longerTexts = get(m_installation.webUrl(u"/texts-ja.json"_s));
    QCOMPARE(longerTexts["texts"].toObject().keys(), m_texts["texts"].toObject().keys());
    qsizetype bytes = longerTexts.body.size();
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
    for (const QString &key : keysInUse())
        QVERIFY2(!m_texts["texts"][key][0].toString().isEmpty(), qPrintable(key));
}

void PageFilesTest::noReleasedKeyIsLost()
{
    const QString released = QString::fromUtf8(readFile(sourcePath(u"tests/fixtures/text-keys-1.txt"_s)));
    QVERIFY(released.contains("brain.failed_advice"_L1));
    for (const QString &key : released.split(u'\n', Qt::SkipEmptyParts))
        QVERIFY2(m_texts["texts"][key].isArray(), qPrintable(key));
}

void PageFilesTest::everyTextIsUsed()
{
    const QStringList used = keysInUse();
    for (const QString &key : m_texts["texts"].toObject().keys())
        QVERIFY2(used.contains(key) || key.startsWith("error."_L1) || key.startsWith("exit."_L1),
                 qPrintable(key));
}

void PageFilesTest::everyTextIsTranslated()
{
    const QJsonObject pairs = m_texts["texts"].toObject();
    for (const QString &key : pairs.keys()) {
        const QString source = pairs[key][0].toString();
        const QString translation = pairs[key][1].toString();
        QVERIFY2(!translation.isEmpty(), qPrintable(key));
        QVERIFY2(translation != source || source == "Brain"_L1, qPrintable(key));
        const QString verbatimParts = uR"((%\d|`[^`]*`))"_s;
        QCOMPARE(sortedMatches(verbatimParts, translation), sortedMatches(verbatimParts, source));
    }
}

QTEST_GUILESS_MAIN(PageFilesTest)
#include "tst_pagefiles.moc"
