#include "browser/nginx.h"
#include "browser/tab.h"
#include "support/installation.h"
#include "support/testing.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

namespace {

/// Timers fire only at wakeUp(), as those of a hidden tab do only once a minute.
constexpr auto throttleTimers = R"(
    const timers = new Map();
    let lastTimer = 0;
    window.setTimeout = action => (timers.set(++lastTimer, action), lastTimer);
    window.clearTimeout = timer => timers.delete(timer);
    window.wakeUp = () => [...timers].forEach(([timer, action]) => timers.delete(timer) && action());)";

constexpr auto forbidStorage = R"(
    for (const area of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, area, {get() { throw new DOMException('', 'SecurityError'); }});)";

} // namespace

class BrowserClientTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase();
    void init();
    void cleanup();

    void theExampleAppearsAndObeysAnExitRequest();
    void aTabAppearsFromAPlainHttpOrigin();
    void twoTabsAreTwoTargetsOnOneHost();
    void aReloadKeepsTheTarget();
    void aDiscardedTabKeepsItsTarget();
    void aDuplicatedTabGetsATargetOfItsOwn();
    void aClosedTabSaysGoodbye();
    void aReturnFromTheBackForwardCacheIsAFreshStart();
    void stopSaysGoodbyeWithTheExitCode();
    void anIgnoredExitRequestIsAnnouncedOnce();
    void aStoppingBrainWaitsForTheTabsWork();
    void aRestartedBrainIsFoundAgain();
    void throttledTimersKeepItRunning();
    void aKilledTabExpires();
    void itWorksWithoutStorage();
    void anotherOriginIsRefused();
    void aWrongTokenIsTheReason();
    void badOptionsThrow_data();
    void badOptionsThrow();

private:
    [[nodiscard]] QUrl pageUrl() const { return m_site.url(u"/example.html"_s, lanHost); }
    /// As `client`, with the events that it has dispatched in `events`. The options are a script's.
    [[nodiscard]] bool startClient(Tab &tab, const QByteArray &options = {});
    [[nodiscard]] bool connectClient(Tab &tab, const QByteArray &options = {});
    [[nodiscard]] QList<ProcessStatus> tabs() const { return m_installation->processes(u"chat"_s); }
    [[nodiscard]] bool beatsAgain() const;

    Browser m_browser;
    Nginx m_site;
    QString m_profile;
    std::unique_ptr<Installation> m_installation;
    std::unique_ptr<Tab> m_tab;
};

void BrowserClientTest::initTestCase()
{
    REQUIRE(!Browser::program().isEmpty(), "Chromium is not installed");
    REQUIRE(!Nginx::program().isEmpty(), "nginx is not installed");
    QVERIFY(m_browser.start());
    QVERIFY(m_site.start(u"root \"%1\";"_s.arg(sourcePath(u"uiclient/web"_s))));
}

void BrowserClientTest::init()
{
    m_installation = std::make_unique<Installation>();
    m_installation->set("brain.allowed_origins", '[' + literal(m_site.url({}, lanHost).toString()) + ']');
    QVERIFY(m_installation->startBrain());
    m_profile = m_browser.openProfile();
    m_tab = std::make_unique<Tab>(m_browser, m_profile);
    QVERIFY(m_tab->open(pageUrl()));
}

void BrowserClientTest::cleanup()
{
    m_browser.closeProfile(m_profile);
    QCOMPARE(m_tab->problems(), QStringList());
}

bool BrowserClientTest::startClient(Tab &tab, const QByteArray &options)
{
    const QByteArray allOptions =
        "{kind: 'chat', intervalSeconds: 0.1, brainUrl: " + literal(m_installation->brainUrl().toString())
        + ", token: '" + m_installation->token(Role::Conversation) + "', " + options + '}';
    const QByteArray start = R"((async options => {
        const {UiClient} = await import('./uiclient.js');
        window.client = new UiClient(options);
        window.events = [];
        for (const type of ['statechange', 'exitrequested', 'brainstopping'])
            client.addEventListener(type, () => events.push(type === 'statechange' ? client.state : type));
        client.start();
        return true;
    }))";
    return tab.evaluate(start + '(' + allOptions + ')').toBool();
}

bool BrowserClientTest::connectClient(Tab &tab, const QByteArray &options)
{
    return startClient(tab, options)
           && waitUntil([&] { return tab.evaluate("client.state") == "connected"_L1; });
}

bool BrowserClientTest::beatsAgain() const
{
    const Timestamp lastSeenAt = tabs().value(0).lastSeenAt;
    return waitUntil([&] { return tabs().value(0).lastSeenAt > lastSeenAt; });
}

void BrowserClientTest::theExampleAppearsAndObeysAnExitRequest()
{
    m_tab->evaluate("document.getElementById('address').select()");
    m_tab->type(m_installation->brainUrl().toString());
    QVERIFY(m_tab->click("#token"));
    m_tab->type(QString::fromLatin1(m_installation->token(Role::Conversation)));
    QVERIFY(m_tab->click("button", u"Connect"_s));
    EVENTUALLY(m_tab->text("#state").endsWith(": connected"_L1));

    const QString kind = u"browser-example"_s;
    QCOMPARE(m_installation->requestExit(m_installation->processes(kind).value(0).id).status, 200);
    EVENTUALLY(m_tab->text("#state").contains("asked this UI to exit"_L1));
    EVENTUALLY(m_installation->processes(kind).isEmpty());
}

void BrowserClientTest::aTabAppearsFromAPlainHttpOrigin()
{
    QCOMPARE(m_tab->evaluate("typeof crypto.randomUUID + typeof navigator.locks"), u"undefinedundefined"_s);
    QVERIFY(connectClient(*m_tab, "version: '1.4', commit: 'a1b2c3d'"));
    QVERIFY(beatsAgain());

    const ProcessStatus tab = tabs().value(0);
    QCOMPARE(tab.id.version(), QUuid::Random);
    QCOMPARE(tab.key.hostId.size(), 32);
    QCOMPARE(m_tab->evaluate("client.target"), tab.key.targetId);
    QCOMPARE(tab.labels.hostName, u"Chrome on Linux"_s);
    QCOMPARE(tab.labels.version, u"1.4"_s);
    QCOMPARE(tab.labels.commit, u"a1b2c3d"_s);
    QVERIFY(tab.labels.startedAt);
    QCOMPARE(tab.link, Link::None);
    QCOMPARE(m_tab->evaluate("events.join()"), u"connecting,connected"_s);
    QVERIFY(!m_tab->requestedUrls().join(u' ').toUtf8().contains(m_installation->token(Role::Conversation)));
}

void BrowserClientTest::twoTabsAreTwoTargetsOnOneHost()
{
    QVERIFY(connectClient(*m_tab));
    Tab second(m_browser, m_profile);
    QVERIFY(second.open(pageUrl()));
    QVERIFY(connectClient(second));

    const QList<ProcessStatus> both = tabs();
    QCOMPARE(both.size(), 2);
    QCOMPARE(both[0].key.hostId, both[1].key.hostId);
    QCOMPARE_NE(both[0].key.targetId, both[1].key.targetId);
    QCOMPARE(m_installation->status().attention, 0);
}

void BrowserClientTest::aReloadKeepsTheTarget()
{
    QVERIFY(connectClient(*m_tab));
    const ProcessStatus before = tabs().value(0);
    QVERIFY(m_tab->reload());
    EVENTUALLY(tabs().isEmpty());
    QVERIFY(connectClient(*m_tab));
    QCOMPARE(tabs().value(0).key, before.key);
    QCOMPARE_NE(tabs().value(0).id, before.id);
}

void BrowserClientTest::aDiscardedTabKeepsItsTarget()
{
    // DevTools cannot discard a tab. What the page would notice: no pagehide, and then wasDiscarded.
    m_tab->evaluate("addEventListener('pagehide', event => event.stopImmediatePropagation())");
    m_tab->inject("Object.defineProperty(document, 'wasDiscarded', {value: true})");
    QVERIFY(connectClient(*m_tab));
    const QJsonValue target = m_tab->evaluate("client.target");
    QVERIFY(m_tab->reload());
    QVERIFY(connectClient(*m_tab));
    QCOMPARE(m_tab->evaluate("client.target"), target);
}

void BrowserClientTest::aDuplicatedTabGetsATargetOfItsOwn()
{
    QVERIFY(connectClient(*m_tab));
    // Like "Duplicate tab", window.open() gives the new tab a copy of sessionStorage.
    m_tab->call(u"Runtime.evaluate"_s,
                {{u"expression"_s, u"void (window.copy = open(location.href))"_s}, {u"userGesture"_s, true}});
    EVENTUALLY(m_tab->evaluate("copy.document.getElementById('state') !== null").toBool());
    QVERIFY(m_tab->evaluate("Object.values(copy.sessionStorage).join().includes(client.target)").toBool());

    const QJsonValue targetOfCopy = m_tab->evaluate(R"(copy.eval(`import(location.origin + '/uiclient.js')
        .then(({UiClient}) => new UiClient({brainUrl: '/', token: 'unused', kind: 'chat'}).target)`))");
    QVERIFY(targetOfCopy.toString().startsWith("tab-"_L1));
    QCOMPARE_NE(targetOfCopy, m_tab->evaluate("client.target"));
}

void BrowserClientTest::aClosedTabSaysGoodbye()
{
    QVERIFY(connectClient(*m_tab));
    QCOMPARE(m_installation->registerTarget(tabs().value(0).key).status, 200);
    m_tab->close();
    EVENTUALLY_EQUAL(m_installation->targetState(u"chat"_s), u"not_running"_s);
    QCOMPARE(m_installation->status().targets[0].lastObservation.value_or(Observation()).ended,
             Ending::Goodbye);
}

void BrowserClientTest::aReturnFromTheBackForwardCacheIsAFreshStart()
{
    QVERIFY(connectClient(*m_tab, "intervalSeconds: 60"));
    const ProcessStatus before = tabs().value(0);
    QVERIFY(m_tab->open(m_site.url(u"/example.html?elsewhere"_s, lanHost)));
    EVENTUALLY(tabs().isEmpty());

    m_tab->evaluate("history.back()");
    EVENTUALLY_EQUAL(m_tab->evaluate("events.join()"),
                     u"connecting,connected,stopped,connecting,connected"_s);
    QCOMPARE(tabs().value(0).key, before.key);
    QCOMPARE_NE(tabs().value(0).id, before.id);
}

void BrowserClientTest::stopSaysGoodbyeWithTheExitCode()
{
    QVERIFY(connectClient(*m_tab, "target: 'kiosk'"));
    QCOMPARE(tabs().value(0).key.targetId, u"kiosk"_s);
    QCOMPARE(m_installation->registerTarget(tabs().value(0).key).status, 200);
    QCOMPARE(m_tab->evaluate("client.stop(7), client.state"), u"stopped"_s);
    EVENTUALLY_EQUAL(m_installation->targetState(u"chat"_s), u"not_running"_s);
    QCOMPARE(m_installation->status().targets[0].lastObservation.value_or(Observation()).exitCode, 7);

    m_tab->evaluate("client.start()");
    EVENTUALLY_EQUAL(m_installation->targetState(u"chat"_s), u"running"_s);
}

void BrowserClientTest::anIgnoredExitRequestIsAnnouncedOnce()
{
    QVERIFY(connectClient(*m_tab));
    QCOMPARE(m_installation->requestExit(tabs().value(0).id).status, 200);
    EVENTUALLY(m_tab->evaluate("events.includes('exitrequested')").toBool());
    QVERIFY(beatsAgain() && beatsAgain());
    QCOMPARE(m_tab->evaluate("events.filter(each => each === 'exitrequested').length"), 1);
}

void BrowserClientTest::aStoppingBrainWaitsForTheTabsWork()
{
    QVERIFY(connectClient(*m_tab, "shutdownWaitSeconds: 60"));
    m_tab->evaluate(R"(client.addEventListener('brainstopping',
        event => event.waitUntil(new Promise(resolve => window.finishWork = resolve))))");
    m_installation->brain->sendSignal(SIGTERM);
    EVENTUALLY(m_tab->evaluate("events.includes('brainstopping')").toBool());
    QVERIFY(beatsAgain() && beatsAgain());

    m_tab->evaluate("finishWork()");
    QCOMPARE(m_installation->brain->waitForExit(), 0);
    QCOMPARE(m_tab->evaluate("events.filter(each => each === 'brainstopping').length"), 1);
}

void BrowserClientTest::aRestartedBrainIsFoundAgain()
{
    QVERIFY(connectClient(*m_tab));
    const QUuid processId = tabs().value(0).id;
    m_installation->brain->kill();
    EVENTUALLY_EQUAL(m_tab->evaluate("client.reason?.code"), u"unreachable"_s);

    QVERIFY(m_installation->startBrain());
    EVENTUALLY_EQUAL(m_tab->evaluate("events.join()"), u"connecting,connected,disconnected,connected"_s);
    QVERIFY(m_tab->evaluate("client.reason").isNull());
    QCOMPARE(tabs().value(0).id, processId);
}

void BrowserClientTest::throttledTimersKeepItRunning()
{
    m_tab->evaluate(throttleTimers);
    QVERIFY(connectClient(*m_tab, "intervalSeconds: undefined"));
    QVERIFY(tabs().value(0).expiry > 2min);
    QVERIFY(tabs().value(0).expiry < 3min);

    const Timestamp firstSeenAt = tabs().value(0).lastSeenAt;
    m_tab->evaluate("wakeUp()");
    EVENTUALLY(tabs().value(0).lastSeenAt > firstSeenAt);

    // A heartbeat that is never answered costs one wake-up, not two.
    m_tab->evaluate(
        "const realFetch = fetch; fetch = () => new Promise(() => {}); wakeUp(); fetch = realFetch");
    const Timestamp lastSeenAt = tabs().value(0).lastSeenAt;
    m_tab->evaluate("wakeUp()");
    EVENTUALLY(tabs().value(0).lastSeenAt > lastSeenAt);
}

void BrowserClientTest::aKilledTabExpires()
{
    m_installation->set("liveness.interval_max_s", "1");
    m_installation->set("liveness.expiry_max_s", "2");
    QVERIFY(m_installation->startBrain());
    QVERIFY(connectClient(*m_tab));
    QCOMPARE(m_installation->registerTarget(tabs().value(0).key).status, 200);
    m_tab->crash();
    EVENTUALLY_EQUAL(m_installation->targetState(u"chat"_s), u"not_responding"_s);
}

void BrowserClientTest::itWorksWithoutStorage()
{
    m_tab->evaluate(forbidStorage);
    QVERIFY(connectClient(*m_tab));
    QCOMPARE(tabs().size(), 1);
}

void BrowserClientTest::anotherOriginIsRefused()
{
    QVERIFY(m_tab->open(m_site.url(u"/example.html"_s)));
    QVERIFY(startClient(*m_tab));
    EVENTUALLY_EQUAL(m_tab->evaluate("client.state"), u"disconnected"_s);
    VERIFY_CONTAINS(m_tab->evaluate("client.reason.message").toString(), m_site.url().toString());
    QVERIFY(tabs().isEmpty());
}

void BrowserClientTest::aWrongTokenIsTheReason()
{
    QVERIFY(startClient(*m_tab, "token: 'not-the-token-of-this-brain'"));
    EVENTUALLY_EQUAL(m_tab->evaluate("client.reason?.code"), u"unauthorized"_s);
    QVERIFY(tabs().isEmpty());
}

void BrowserClientTest::badOptionsThrow_data()
{
    QTest::addColumn<QByteArray>("option");
    QTest::newRow("no kind") << "kind: ''"_ba;
    QTest::newRow("no token") << "token: undefined"_ba;
    QTest::newRow("a token that no header can carry") << "token: 'トークン'"_ba;
    QTest::newRow("an address without its scheme") << "brainUrl: 'living-pc:8420'"_ba;
    QTest::newRow("an interval that would spin") << "intervalSeconds: 0"_ba;
}

void BrowserClientTest::badOptionsThrow()
{
    QFETCH(QByteArray, option);
    const QByteArray construct =
        "new UiClient({brainUrl: '/', token: 'token', kind: 'chat', " + option + "})";
    QCOMPARE(m_tab->evaluate("import('./uiclient.js').then(({UiClient}) => " + construct
                             + ").catch(error => error.name)"),
             u"TypeError"_s);
}

QTEST_GUILESS_MAIN(BrowserClientTest)
#include "tst_browserclient.moc"
