#include "browser/nginx.h"
#include "browser/pagefixture.h"

#include <QSaveFile>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

class PageAccessTest : public PageFixture
{
    Q_OBJECT

private Q_SLOTS:
    void aRefusedTokenIsExplained_data();
    void aRefusedTokenIsExplained();
    void theTokenLastsUntilSignOutAndStaysInTheTab();
    void aRotatedTokenReturnsToSignIn();
    void theViewTokenCannotOperate();
    void aLostServerIsSaidAndFoundAgain_data();
    void aLostServerIsSaidAndFoundAgain();
    void itWorksBehindNginx();
};

void PageAccessTest::aRefusedTokenIsExplained_data()
{
    QTest::addColumn<QByteArray>("token");
    QTest::addColumn<QByteArray>("explanation");
    QTest::newRow("a wrong one") << "not-the-token-of-this-brain"_ba << "not accepted"_ba;
    QTest::newRow("typed with an input method") << "とーくん"_ba << "not accepted"_ba;
    QTest::newRow("the conversation token") << QByteArray() << "That is the conversation token"_ba;
}

void PageAccessTest::aRefusedTokenIsExplained()
{
    QFETCH(QByteArray, token);
    QFETCH(QByteArray, explanation);
    QVERIFY(m_tab->open(m_installation->webUrl()));
    EVENTUALLY_MENTIONS("#sign-in code", "mimamori token admin");
    QVERIFY(enterToken(token.isEmpty() ? m_installation->token(Role::Conversation) : token));
    EVENTUALLY_MENTIONS("[role=alert]", explanation);
    QCOMPARE(m_tab->evaluate("sessionStorage.length"), 0);

    // The refused token is selected, so typing replaces it.
    m_tab->type(QString::fromLatin1(' ' + m_installation->token(Role::Admin) + ' '));
    QVERIFY(clickButton("#sign-in", u"Sign in"_s));
    EVENTUALLY_READS("#brain .pill", "Running");
}

void PageAccessTest::theTokenLastsUntilSignOutAndStaysInTheTab()
{
    QVERIFY(signIn());
    QVERIFY(m_tab->reload());
    EVENTUALLY_READS("#brain .pill", "Running");
    QCOMPARE(m_tab->evaluate("localStorage.length + document.cookie"), u"0"_s);
    QVERIFY(!m_tab->requestedUrls().join(u' ').toUtf8().contains(m_installation->token(Role::Admin)));

    QVERIFY(clickButton("header", u"Sign out"_s));
    EVENTUALLY_READS("h1", "Sign in");
    QCOMPARE(m_tab->evaluate("sessionStorage.length"), 0);
}

void PageAccessTest::aRotatedTokenReturnsToSignIn()
{
    QVERIFY(signIn());
    QSaveFile tokenFile(m_installation->path(u"tokens/admin"_s));
    QVERIFY(tokenFile.open(QIODevice::WriteOnly) && tokenFile.write("the-next-admin-token")
            && tokenFile.commit());
    EVENTUALLY_MENTIONS("[role=alert]", "The token has been changed");
    QCOMPARE(m_tab->count("#brain"), 0);
    QVERIFY(enterToken(m_installation->token(Role::Admin)));
    EVENTUALLY_READS("#brain .pill", "Running");
}

void PageAccessTest::theViewTokenCannotOperate()
{
    QVERIFY(addTarget(heartbeatOf(u"voice"_s)));
    QCOMPARE(m_installation->send(heartbeatOf(u"chat"_s)).status, 200);
    QVERIFY(signIn(Role::View));
    EVENTUALLY_MENTIONS("#view-only", "use the admin token");
    QVERIFY(m_tab->click("#targets .summary"));
    EVENTUALLY_READS(".button[aria-disabled]",
                     "Test Stop Request exit Unregister Register Keep the GPU free Unload");
    QCOMPARE(m_tab->count(".button:not([aria-disabled])"), 0);

    QVERIFY(m_tab->click("#unregistered .button", u"Register"_s));
    EVENTUALLY_READS("#toast p", "This needs the admin token.");
    QCOMPARE(m_tab->requestedUrls().filter(u"/api/runtime"_s), QStringList());
}

void PageAccessTest::aLostServerIsSaidAndFoundAgain_data()
{
    QTest::addColumn<int>("signalNumber");
    QTest::newRow("dead") << SIGKILL;
    QTest::newRow("frozen") << SIGSTOP;
}

void PageAccessTest::aLostServerIsSaidAndFoundAgain()
{
    QFETCH(int, signalNumber);
    QVERIFY(addTarget(heartbeatOf(u"voice"_s)));
    QVERIFY(signIn());
    EVENTUALLY_READS("h1", "The registered UI is running");

    m_installation->web->sendSignal(signalNumber);
    EVENTUALLY_READS("h1", "Connection lost");
    QCOMPARE(m_tab->text(":is(#brain, #targets) .pill"), u"Unknown Unknown"_s);
    QCOMPARE(m_tab->text("#targets .note"), u"Last known: Running"_s);
    QCOMPARE(m_tab->count(".button:not([aria-disabled])"), 0);

    QVERIFY(addTarget(heartbeatOf(u"chat"_s)));
    if (signalNumber == SIGSTOP)
        m_installation->web->sendSignal(SIGCONT);
    else
        QVERIFY(m_installation->startWeb());
    EVENTUALLY_READS("h1", "All 2 UIs running");
}

void PageAccessTest::itWorksBehindNginx()
{
    REQUIRE(!Nginx::program().isEmpty(), "nginx is not installed");
    Nginx proxy;
    QVERIFY(
        proxy.start(u"location /ops/brain/ { proxy_pass %1/; }"_s.arg(m_installation->webUrl().toString())));
    const QUrl page = proxy.url(u"/ops/brain/"_s, lanHost);
    // Without its periodic reading, only an event can bring the page news.
    m_tab->inject("window.setInterval = () => 0");
    QVERIFY(signIn(Role::Admin, page));

    // A buffered stream would bring news too, in the end: by way of a lost connection.
    m_tab->evaluate(R"(new MutationObserver(() => window.wasLost ||= document.title.includes('lost'))
        .observe(document.querySelector('title'), {childList: true}))");
    const Heartbeat voice = heartbeatOf(u"voice"_s);
    QCOMPARE(m_installation->send(voice).status, 200);
    QVERIFY(clickButton("#unregistered", u"Register"_s));
    EVENTUALLY_READS("h1", "The registered UI is running");
    QCOMPARE(m_installation->send(Goodbye{voice.processId, 0}).status, 200);
    EVENTUALLY_READS("h1", "1 UI needs attention");
    QCOMPARE(m_tab->evaluate("wasLost"), false);
    QCOMPARE(m_tab->requestedUrls().filter(page.toString()), m_tab->requestedUrls());

    m_installation->web->kill();
    EVENTUALLY_READS("h1", "Connection lost");
    QVERIFY(m_installation->startWeb());
    EVENTUALLY_READS("h1", "1 UI needs attention");
}

QTEST_GUILESS_MAIN(PageAccessTest)
#include "tst_pageaccess.moc"
