#include "browser/pagefixture.h"
#include "support/ollama.h"

#include <QScopeGuard>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

class PageActionsTest : public PageFixture
{
    Q_OBJECT

private Q_SLOTS:
    void aFirstRunLeadsToRegistering();
    void replacingOffersTheDeadTargetsOfTheSameKind();
    void unregisteringAsksFirst();
    void anExitRequestReachesOneOfTwoDuplicates();
    void aRefusedDryRunCannotBeConfirmed();
    void aWarningIsAcknowledged();
    void theBrainIsStoppedAndStarted();
    void aFailedStartShowsItsCause();
    void aCrashIsNotAFailedStart();
    void aBrainOutsideItsServiceIsShownAsThat();
    void aHaltIsShownWithoutAButton();
    void stopSaysHowManyAnswersAreInProgress();
};

void PageActionsTest::aFirstRunLeadsToRegistering()
{
    QVERIFY(signIn());
    EVENTUALLY_READS("h1", "No UI is registered yet");
    EVENTUALLY_MENTIONS("#targets", "mimamori run");
    EVENTUALLY_MENTIONS("#brain", "Ready");

    QCOMPARE(m_installation->send(heartbeatOf(u"voice"_s)).status, 200);
    QVERIFY(clickButton("#unregistered", u"Register"_s));
    EVENTUALLY_READS("h1", "The registered UI is running");
    EVENTUALLY_READS("#toast p", "Registered voice/default@living-pc.");
    QCOMPARE(m_tab->evaluate("document.title"), u"The registered UI is running · Mimamori"_s);
    QCOMPARE(m_tab->count("#unregistered"), 0);
    QCOMPARE(m_installation->targetState(u"voice"_s), u"running"_s);
}

void PageActionsTest::replacingOffersTheDeadTargetsOfTheSameKind()
{
    QVERIFY(addDeadTarget(heartbeatOf(u"voice"_s, u"attic"_s)));
    QVERIFY(addDeadTarget(heartbeatOf(u"voice"_s, u"study"_s)));
    QVERIFY(addDeadTarget(heartbeatOf(u"chat"_s, u"study"_s)));
    QVERIFY(addTarget(heartbeatOf(u"voice"_s, u"kitchen"_s)));
    Heartbeat reinstalled = heartbeatOf(u"voice"_s, u"another machine id"_s);
    reinstalled.labels.hostName = u"study"_s;
    QCOMPARE(m_installation->send(reinstalled).status, 200);
    QCOMPARE(m_installation->send(heartbeatOf(u"clock"_s)).status, 200);
    QVERIFY(signIn());
    EVENTUALLY_READS("#unregistered .button", "Register Replace Register");

    QVERIFY(clickButton("#unregistered", u"Replace"_s));
    EVENTUALLY_EQUAL(m_tab->count("dialog option"), 2);
    EVENTUALLY_MENTIONS("dialog option:checked", "voice/default@study");
    m_tab->press(Key::Down);
    EVENTUALLY_MENTIONS("dialog .effects", "voice/default@attic");
    QVERIFY(clickButton("dialog", u"Replace"_s));
    EVENTUALLY_READS("#targets .host", "study study kitchen study");
    QCOMPARE(m_tab->text("#unregistered .kind"), u"clock"_s);
}

void PageActionsTest::unregisteringAsksFirst()
{
    QVERIFY(addTarget(heartbeatOf(u"voice"_s)));
    QVERIFY(signIn());
    QVERIFY(m_tab->click("#targets .summary"));
    QVERIFY(clickButton("#targets", u"Unregister"_s));
    EVENTUALLY_MENTIONS("dialog .effects", "voice/default@living-pc");
    QCOMPARE(m_tab->text(":focus"), u"Cancel"_s);
    m_tab->press(Key::Escape);
    EVENTUALLY_READS(":focus", "Unregister");
    QCOMPARE(m_installation->targetState(u"voice"_s), u"running"_s);

    m_tab->press(Key::Enter);
    EVENTUALLY_READS("dialog[open] button", "Cancel Unregister");
    m_tab->press(Key::Tab);
    m_tab->press(Key::Enter);
    EVENTUALLY_READS("#unregistered .kind", "voice");
    QCOMPARE(m_installation->targetState(u"voice"_s), u"none"_s);
    QCOMPARE(m_tab->evaluate("document.activeElement.id"), u"targets"_s);
}

void PageActionsTest::anExitRequestReachesOneOfTwoDuplicates()
{
    Heartbeat old = heartbeatOf(u"voice"_s);
    old.labels.commit = u"01d01d0"_s;
    const Heartbeat updated = heartbeatOf(u"voice"_s);
    QVERIFY(addTarget(old));
    QCOMPARE(m_installation->send(updated).status, 200);
    QVERIFY(signIn());
    EVENTUALLY_READS("h1", "1 UI needs attention");
    EVENTUALLY_READS(".summary .note", "Duplicate");

    QVERIFY(m_tab->click("#targets .summary"));
    QVERIFY(m_tab->click(".process [aria-label*='" + toString(old.processId).first(8).toUtf8() + "']"));
    QVERIFY(clickButton("dialog", u"Request exit"_s));
    EVENTUALLY_MENTIONS(".summary .note", "Exit requested");
    QCOMPARE(m_installation->send(old)["exit_requested"], true);
    QCOMPARE(m_installation->send(updated)["exit_requested"], false);

    QCOMPARE(m_installation->send(Goodbye{old.processId, 0}).status, 200);
    EVENTUALLY_READS("h1", "The registered UI is running");
    QCOMPARE(m_tab->count(".process"), 1);
}

void PageActionsTest::aRefusedDryRunCannotBeConfirmed()
{
    Heartbeat firstVersion = heartbeatOf(u"voice"_s);
    firstVersion.protocolVersion = 1;
    QCOMPARE(m_installation->send(firstVersion).status, 200);
    QVERIFY(signIn());
    QVERIFY(m_tab->click("#unregistered .summary"));
    QVERIFY(clickButton(".process", u"Request exit"_s));
    EVENTUALLY_MENTIONS("dialog .notice.lost", "exit request");
    QCOMPARE(m_tab->text("dialog button"), u"Cancel"_s);
    QVERIFY(clickButton("dialog", u"Cancel"_s));
    EVENTUALLY_EQUAL(m_tab->count("dialog[open]"), 0);
}

void PageActionsTest::aWarningIsAcknowledged()
{
    const Heartbeat voice = heartbeatOf(u"voice"_s);
    QVERIFY(addTarget(voice));
    m_installation->brain->sendSignal(SIGTERM);
    QCOMPARE(m_installation->brain->waitForExit(), 0);
    writeFile(m_installation->path(u"registry.json"_s), QByteArray(200, '\0'));
    QVERIFY(m_installation->startBrain());
    QCOMPARE(m_installation->send(voice).status, 200);

    QVERIFY(signIn());
    EVENTUALLY_READS("h1", "1 recovery warning");
    EVENTUALLY_MENTIONS(".warning strong", "registry.json");
    VERIFY_CONTAINS(m_tab->text(".warning"), m_installation->status().warnings.value(0).quarantinedAs);
    QVERIFY(clickButton(".warning", u"Acknowledge"_s));
    EVENTUALLY_READS("h1", "The registered UI is running");
    QVERIFY(m_installation->status().warnings.isEmpty());
}

void PageActionsTest::theBrainIsStoppedAndStarted()
{
    QVERIFY(addTarget(heartbeatOf(u"voice"_s)));
    QVERIFY(signIn());
    QVERIFY(clickButton("#brain", u"Stop"_s));
    EVENTUALLY_MENTIONS("dialog .effects", "Brain");
    QVERIFY(m_installation->brain->isRunning());
    QVERIFY(clickButton("dialog", u"Stop"_s));
    QCOMPARE(m_installation->brain->waitForExit(), 0);
    EVENTUALLY_READS("#verdict.quiet h1", "The Brain is stopped");
    EVENTUALLY_READS("#targets h3", "The list of UIs is unavailable");

    QVERIFY(clickButton("#brain", u"Start"_s));
    EVENTUALLY_READS("#brain .pill", "Running");
    EVENTUALLY_READS("#targets .kind", "voice");
}

void PageActionsTest::aFailedStartShowsItsCause()
{
    m_installation->brain->kill();
    m_installation->set("brain.listn", "1");
    QVERIFY(signIn());
    QVERIFY(clickButton("#brain", u"Start"_s));
    EVENTUALLY_READS("h1", "The Brain failed to start");
    EVENTUALLY_MENTIONS("#brain .notice", "exit code 2");
    VERIFY_CONTAINS(m_tab->text("#brain .notice"), u"listn"_s);
    VERIFY_CONTAINS(m_tab->text("#brain .notice"), m_installation->path(u"logs"_s));
    QVERIFY(clickButton("header", u"日本語"_s));
    EVENTUALLY_MENTIONS("#brain .notice", "設定またはトークンに誤りがあります");
}

void PageActionsTest::aCrashIsNotAFailedStart()
{
    QVERIFY(signIn());
    EVENTUALLY_READS("#brain .pill", "Running");
    m_installation->brain->kill();
    EVENTUALLY_READS("#verdict.lost h1", "The Brain has crashed");
    QCOMPARE(m_tab->text("#brain .button:not([aria-disabled])"), u"Start"_s);
}

void PageActionsTest::aBrainOutsideItsServiceIsShownAsThat()
{
    Installation otherHome;
    otherHome.set("brain.listen", literal(m_installation->brainUrl().authority()));
    writeFile(otherHome.path(u"tokens/admin"_s), m_installation->token(Role::Admin));
    writeFile(otherHome.path(u"tokens/view"_s), m_installation->token(Role::View));
    QVERIFY(otherHome.startWeb());
    QVERIFY(signIn(Role::Admin, otherHome.webUrl()));
    EVENTUALLY_READS("#brain .pill", "Stopped");
    EVENTUALLY_MENTIONS("#brain", "answers although its service is stopped");
}

void PageActionsTest::aHaltIsShownWithoutAButton()
{
    QVERIFY(signIn());
    writeFile(m_installation->path(u"HALT"_s), "pause");
    EVENTUALLY_READS("#verdict.late h1", "The Brain is halted");
    EVENTUALLY_MENTIONS("#brain .facts", "Halted (pause)");
    EVENTUALLY_MENTIONS("#brain .notice", "mimamori resume");
    QCOMPARE(m_tab->text("#brain .button"), u"Stop"_s);
    QVERIFY(QFile::remove(m_installation->path(u"HALT"_s)));
    EVENTUALLY_READS("h1", "No UI is registered yet");
}

void PageActionsTest::stopSaysHowManyAnswersAreInProgress()
{
    REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
    Ollama ollama;
    QVERIFY(ollama.start() && ollama.createModel(u"tiny"_s) && ollama.load(u"tiny"_s));
    m_installation->environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
    QVERIFY(m_installation->startBrain() && signIn());
    EVENTUALLY_MENTIONS("#brain", "Ready to answer");

    // Frozen, the answer lasts for as long as the test needs.
    ollama.signalModelProcesses(SIGSTOP);
    const auto thaw = qScopeGuard([&] { ollama.signalModelProcesses(SIGCONT); });
    const auto asker = m_installation->spawn(u"mimamori"_s, {u"ask"_s, u"hello"_s});
    EVENTUALLY_MENTIONS("#brain", "Conversations 1 Answering 1");
    QVERIFY(clickButton("#brain", u"Stop"_s));
    EVENTUALLY_MENTIONS("dialog", "1 answer is in progress.");
}

QTEST_GUILESS_MAIN(PageActionsTest)
#include "tst_pageactions.moc"
