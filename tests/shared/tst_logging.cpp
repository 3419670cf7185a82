#include "storage/logging.h"
#include "support/testing.h"

#include <QDir>
#include <QTemporaryDir>

using namespace mimamori;
using namespace mimamori::test;

class LoggingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void noValueCanForgeAFieldOrALine()
    {
        const LogLine line =
            LogLine("seen").with("a", u"声"_s).with("b", u"x\" c=1\nevent=\x1b\\"_s).with("none", QString());
        QCOMPARE(line.text(), u"event=seen a=声 b=\"x\\\" c=1\\nevent=\\u001b\\\\\""_s);
    }

    void theFileRotatesAndKeepsAFixedNumber()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath(u"logs/brain.log"_s);
        const QLoggingCategory category("mimamori.test");
        const LogWriter writer(
            {.toStandardError = false, .file = file, .rotateAtBytes = 1, .rotatedFiles = 2});
        for (const char *event : {"first", "second", "third", "fourth"}) {
            qCInfo(category) << LogLine(event);
            EVENTUALLY(readFile(file).endsWith("level=info category=mimamori.test event="_ba + event + '\n'));
        }
        QCOMPARE(QDir(folder.filePath(u"logs"_s)).entryList(QDir::Files).size(), 3);
        QVERIFY(readFile(file + ".2"_L1).contains("event=second"));
    }
};

QTEST_GUILESS_MAIN(LoggingTest)
#include "tst_logging.moc"
