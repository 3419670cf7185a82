#include "dashboard/operator.h"
#include "faults/faulttesting.h"
#include "faults/otherhost.h"
#include "support/ollama.h"

#include <QDesktopServices>
#include <QNetworkProxy>
#include <QTcpServer>

using namespace mimamori;
using namespace mimamori::test;

/// The window alone, on a new home. That uses the usual ports, so it takes a network of its own.
class FirstDayTest : public QObject
{
    Q_OBJECT

    std::optional<Elsewhere> home;
    std::optional<Ollama> ollama;
    QUrl opened;

public:
    static void initMain() { keepAwayFromTheDesktop(); }

public Q_SLOTS:
    void open(const QUrl &url) { opened = url; }

private Q_SLOTS:
    void init()
    {
        REQUIRE_NAMESPACES();
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        home.emplace().environment.insert(u"OLLAMA_HOST"_s, ollama.emplace().url().authority());
        home->environment.insert(u"PATH"_s, buildPath(u"bin:"_s) + home->environment.value(u"PATH"_s));
    }
    void cleanup()
    {
        if (home)
            home->cli({u"down"_s});
    }

    void itLeadsToATestedAnswerAndAPhone()
    {
        Installation unused;
        const OtherHost network(unused);
        {
            const Operator user(*home);
            QVERIFY(user.click("setUp"));
            EVENTUALLY(user.sees(u"Install Ollama, or start it"_s));
            QVERIFY(ollama->start());
            EVENTUALLY(user.sees(u"Fetch a model"_s));
        }
        QVERIFY(ollama->createModel(u"one"_s) && ollama->createModel(u"two"_s));
        const Operator user(*home);
        EVENTUALLY(user.shown<QComboBox>("firstModel") && user.shown<QComboBox>("firstModel")->count() == 2);
        QTest::keyClick(user.shown<QComboBox>("firstModel"), Qt::Key_Down);
        QVERIFY(user.click("useFirstModel") && user.click("firstTest"));
        EVENTUALLY(user.sees(u"The test was answered in"_s) && user.sees(u"Add your first device"_s));
        QCOMPARE(user.window.feed().status()->answers.agent()->model, u"two:latest"_s);

        QDesktopServices::setUrlHandler(u"http"_s, this, "open");
        QVERIFY(user.click("chatHere"));
        QDesktopServices::unsetUrlHandler(u"http"_s);
        QCOMPARE(opened, QUrl(u"http://127.0.0.1:8420/chat/"_s));
        QVERIFY(user.click("listen"));
        EVENTUALLY(user.sees(u"http://%1:8420/chat/"_s.arg(OtherHost::addressOfHere())));
        QCOMPARE(get(QUrl(u"http://%1:8420/chat/"_s.arg(OtherHost::addressOfHere()))).status, 200);
        QVERIFY(!user.sees(u"Step "_s));
    }

    void withoutOllamaItCanOnlyMonitor()
    {
        const Operator user(*home);
        QVERIFY(user.click("setUp") && user.click("monitorOnly"));
        EVENTUALLY(user.sees(u"No UI is registered yet"_s));
        QCOMPARE(user.trayState(), TrayState::Ready);
    }

    void aSetUpThatFailsSaysWhyAndCanBeTriedAgain()
    {
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, 8420));
        const Operator user(*home);
        QVERIFY(user.click("setUp"));
        EVENTUALLY(user.sees(u"8420"_s));
        squatter.close();
        QVERIFY(user.click("setUp"));
        EVENTUALLY(user.sees(u"Install Ollama, or start it"_s));
    }
};

QTEST_MAIN(FirstDayTest)
#include "tst_firstday.moc"
