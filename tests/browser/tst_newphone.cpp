#include "browser/phone.h"
#include "faults/faulttesting.h"
#include "faults/otherhost.h"
#include "support/invitations.h"
#include "uiclient/assistants.h"

#include <QNetworkProxy>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// A phone on another host, over plain HTTP, before the real Ollama.
class NewPhoneTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_NAMESPACES();
        REQUIRE(!Browser::program().isEmpty(), "Chromium is not installed");
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        REQUIRE(canReadQrCodes(), "zbarimg is not installed");
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
    }

    void fromTheQrCodeToAStreamedAnswerOnlyTheQuestionIsTyped()
    {
        TinyAssistant tiny;
        const OtherHost host(tiny.home);
        Browser atDesk;
        Browser inHand;
        QVERIFY(tiny.start() && tiny.home.startWeb());
        QVERIFY(atDesk.start() && inHand.start(host.launcher(), OtherHost::addressOfHere()));

        Tab page(atDesk, atDesk.openProfile());
        QVERIFY(page.open(tiny.home.webUrl(u"/"_s)) && page.click("input[type=password]"));
        page.type(QString::fromLatin1(tiny.home.token(Role::Admin)));
        page.press(Key::Enter);
        QVERIFY(page.click("nav a", u"Devices"_s) && page.click("#devices button", u"Add a device"_s));
        QString scanned;
        EVENTUALLY(!(scanned = readQrCode(page.screenshot())).isEmpty());

        Phone phone(inHand, inHand.openProfile());
        QVERIFY2(phone.open(QUrl(scanned)), qPrintable(scanned));
        QCOMPARE(phone.evaluate("isSecureContext"), false);
        EVENTUALLY_EQUAL(phone.count("#code"), 1);
        EVENTUALLY(page.text("#devices").remove(u' ').contains(phone.text("#code").remove(u' ')));
        EVENTUALLY_EQUAL(page.count("[data-settling]"), 0);
        QVERIFY(page.click(".waiting button", u"Allow"_s) && phone.send(u"Hello"_s));
        QVERIFY(tiny.holdAnswerOnce([&] { return phone.text(".answer").startsWith("Hello from tiny."_L1); }));
        QCOMPARE(tiny.home.status().conversations.inFlight, 1);

        // Neither an unload nor a stop cuts the answer.
        QCOMPARE(tiny.home.cli({u"unload"_s, u"tiny"_s}).exitCode, 0);
        tiny.home.brain->sendSignal(SIGTERM);
        EVENTUALLY_EQUAL(phone.text("#banner"), u"The assistant is shutting down."_s);
        tiny.releaseAnswer();
        EVENTUALLY(phone.text(".remark").contains("length limit"_L1));
        EVENTUALLY_EQUAL(phone.text(".answer"), TinyAssistant::wholeAnswer().simplified());
        QCOMPARE(tiny.home.brain->waitForExit(), 0);
        EVENTUALLY_EQUAL(phone.text("#banner"), u"No connection. Trying again…"_s);
        QVERIFY(tiny.home.startBrain());
        EVENTUALLY_EQUAL(phone.text("#banner"), QString());
        QCOMPARE(phone.problems(), QStringList());
    }
};

QTEST_GUILESS_MAIN(NewPhoneTest)
#include "tst_newphone.moc"
