#include "browser/pagefixture.h"
#include "support/sanitizers.h"

using namespace mimamori;
using namespace mimamori::test;

class PageDisplayTest : public PageFixture
{
    Q_OBJECT

private Q_SLOTS:
    void aRestartedBrainShowsNothingGreenWithoutEvidence();
    void troubleComesFirst();
    void markupIsLiteralText();
    void agesIgnoreTheBrowsersClock();
    void lastSeenTimesMoveWithoutAnEvent();
    void anUpdateKeepsFocusOpenRowsAndScrollPosition();
    void thousandsOfRowsArePagedAndFiltered();
    void nothingIsWiderThanAPhone();
    void theLanguageFollowsTheSettingOrElseTheBrowser_data();
    void theLanguageFollowsTheSettingOrElseTheBrowser();
    void theLanguageSwitchIsRemembered();
};

void PageDisplayTest::aRestartedBrainShowsNothingGreenWithoutEvidence()
{
    const Heartbeat voice = heartbeatOf(u"voice"_s);
    QVERIFY(addTarget(voice));
    QVERIFY(addTarget(heartbeatOf(u"chat"_s)));
    QVERIFY(signIn());
    EVENTUALLY_READS("h1", "All 2 UIs running");

    QVERIFY(m_installation->startBrain());
    EVENTUALLY_READS("h1", "Waiting to hear from 2 of 2");
    EVENTUALLY_MENTIONS("#brain", "Grace period");
    QCOMPARE(m_tab->count("#targets .good"), 0);
    QCOMPARE(m_installation->send(voice).status, 200);
    EVENTUALLY_READS("h1", "Waiting to hear from 1 of 2");
    EVENTUALLY_READS("#targets .pill", "Unknown Running");
}

void PageDisplayTest::troubleComesFirst()
{
    Heartbeat future = heartbeatOf(u"c-future"_s);
    future.protocolVersion = 99;
    Heartbeat silent = heartbeatOf(u"d-silent"_s);
    silent.interval = 100ms;
    silent.expiry = 200ms;
    QVERIFY(addTarget(heartbeatOf(u"a-well"_s)) && addTarget(heartbeatOf(u"b-twice"_s)) && addTarget(future)
            && addTarget(silent) && addDeadTarget(heartbeatOf(u"e-ended"_s)));
    QCOMPARE(m_installation->send(heartbeatOf(u"b-twice"_s)).status, 200);

    QVERIFY(signIn());
    EVENTUALLY_READS("h1", "4 UIs need attention");
    EVENTUALLY_READS("#targets .kind", "e-ended d-silent c-future b-twice a-well");
    QCOMPARE(m_tab->text("#targets .pill"), u"Not running Not responding Unsupported Running Running"_s);
    QCOMPARE(m_tab->text("#targets .note"), u"Exit code 9 Unsupported protocol 99 Duplicate"_s);
    QCOMPARE(m_tab->count(".row:first-child .strip[aria-label$='with 1 period of trouble'] .lost"), 1);
    QCOMPARE(
        m_tab->count(
            ".row:last-child .strip[aria-label='Ran for 100% of the observed time, with no trouble'] .good"),
        1);

    QVERIFY(m_tab->click(".summary", u"e-ended"_s));
    EVENTUALLY_READS(".details .said", "Crashed with exit code 9 Registered as a target, by admin");
    VERIFY_CONTAINS(m_tab->text(".details"), u"Exited with code 9"_s);
}

void PageDisplayTest::markupIsLiteralText()
{
    const QByteArray markup = "<img src=x onerror=alert(1)> %2 $& `x`";
    Heartbeat heartbeat = heartbeatOf(u"<b>voice</b>"_s, QString::fromUtf8(markup));
    heartbeat.labels.version = QString::fromUtf8(markup);
    QVERIFY(addDeadTarget(heartbeat));
    heartbeat.processId = QUuid::createUuid();
    heartbeat.key.targetId = u"2"_s;
    QCOMPARE(m_installation->send(heartbeat).status, 200);

    QVERIFY(signIn());
    QVERIFY(m_tab->click("#unregistered .summary"));
    QVERIFY(m_tab->click("#targets .summary"));
    EVENTUALLY_READS("#targets .host", markup);
    EVENTUALLY_MENTIONS("#targets .notice", markup);
    EVENTUALLY_MENTIONS(".process", markup);
    QVERIFY(clickButton("#unregistered", u"Replace"_s));
    EVENTUALLY_MENTIONS("dialog .effects", "<b>voice</b>/default@" + markup);
    QVERIFY(clickButton("dialog", u"Replace"_s));
    EVENTUALLY_MENTIONS("#toast", "<b>voice</b>/2@" + markup);
    QCOMPARE(m_tab->count("b, img:not(header img)"), 0);
}

void PageDisplayTest::agesIgnoreTheBrowsersClock()
{
    m_tab->inject(R"(
        const RealDate = Date;
        const aYearOn = () => RealDate.now() + 365 * 86400e3;
        Date = class extends RealDate {
            static now = aYearOn;
            constructor(...parts) { super(...(parts.length ? parts : [aYearOn()])); }
        };)");
    QVERIFY(addTarget(heartbeatOf(u"voice"_s)));
    QVERIFY(signIn());
    EVENTUALLY(m_tab->text(".when").contains(QRegularExpression(uR"(^For \d+ s Seen \d+ s ago$)"_s)));
    VERIFY_CONTAINS(m_tab->text("#brain"), QRegularExpression(uR"(Uptime \d+ s)"_s));
}

void PageDisplayTest::lastSeenTimesMoveWithoutAnEvent()
{
    const Heartbeat voice = heartbeatOf(u"voice"_s);
    QVERIFY(addTarget(voice));
    QVERIFY(signIn());
    const auto secondsSinceSeen = [this] {
        return QRegularExpression(uR"(Seen (\d+) s)"_s).match(m_tab->text(".when")).captured(1).toInt();
    };
    EVENTUALLY(secondsSinceSeen() >= 3);
    EVENTUALLY(m_installation->send(voice).status == 200 && secondsSinceSeen() < 3);
}

void PageDisplayTest::anUpdateKeepsFocusOpenRowsAndScrollPosition()
{
    QList<Heartbeat> clocks;
    for (int number = 1; number <= 30; ++number) {
        clocks.append(heartbeatOf(u"clock-%1"_s.arg(number)));
        QVERIFY(addTarget(clocks.last()));
    }
    QVERIFY(signIn());
    QVERIFY(m_tab->click(".summary", u"clock-20"_s));
    const QByteArray place = "Math.round(document.activeElement.getBoundingClientRect().top)";
    const QJsonValue placeBefore = m_tab->evaluate(place);
    QVERIFY(m_tab->evaluate("scrollY").toDouble() > 0);

    QCOMPARE(m_installation->send(Goodbye{clocks.last().processId, 0}).status, 200);
    EVENTUALLY_READS("#targets .row:first-child .kind", "clock-30");
    QCOMPARE(m_tab->text(":focus[aria-expanded=true] .kind"), u"clock-20"_s);
    QCOMPARE(m_tab->evaluate(place), placeBefore);

    QCOMPARE(m_installation->send(Goodbye{clocks[19].processId, 0}).status, 200);
    EVENTUALLY_READS("#targets .row:first-child .kind", "clock-20");
    QCOMPARE(m_tab->text(":focus[aria-expanded=true] .kind"), u"clock-20"_s);
}

void PageDisplayTest::thousandsOfRowsArePagedAndFiltered()
{
    if (isSanitized)
        QSKIP("Under the sanitizers, so long a status takes more than the 2 s that mimamori-web waits.");
    for (int number = 1; number <= 2000; ++number) {
        Heartbeat heartbeat = heartbeatOf(u"sign"_s, u"shop-%1"_s.arg(number));
        heartbeat.expiry = 3min;
        QCOMPARE(m_installation->send(heartbeat).status, 200);
    }
    QVERIFY(signIn());
    EVENTUALLY_MENTIONS(".more", "Showing 50 of 2,000");
    QVERIFY(clickButton(".more", u"Show more"_s));
    EVENTUALLY_EQUAL(m_tab->count("#unregistered .row"), 100);

    QVERIFY(m_tab->click("#unregistered input"));
    m_tab->type(u"SIGN shop-1999"_s);
    EVENTUALLY_READS(".host", "shop-1999");
    m_tab->type(u"9"_s);
    EVENTUALLY_READS("#unregistered h3", "Nothing matches the filter");
}

void PageDisplayTest::nothingIsWiderThanAPhone()
{
    Heartbeat heartbeat = heartbeatOf(QString(128, u'W'), QString(256, u'W'));
    heartbeat.labels.commit = heartbeat.labels.version = QString(256, u'W');
    QVERIFY(addTarget(heartbeat));
    m_tab->setSize(360, 740);
    QVERIFY(signIn());
    QVERIFY(m_tab->click(".summary"));
    EVENTUALLY_EQUAL(m_tab->count(".process"), 1);
    QCOMPARE(m_tab->evaluate(R"([...document.querySelectorAll('#app *')]
        .filter(each => each.getBoundingClientRect().right > 360).map(each => each.className).join())"),
             u""_s);
}

void PageDisplayTest::theLanguageFollowsTheSettingOrElseTheBrowser_data()
{
    QTest::addColumn<QString>("setting");
    QTest::addColumn<QString>("browser");
    QTest::addColumn<QByteArray>("heading");
    QTest::newRow("a Japanese browser") << u"auto"_s << u"ja-JP"_s << "常駐監視対象"_ba;
    QTest::newRow("Japanese as second choice") << u"auto"_s << u"fr,ja,en"_s << "常駐監視対象"_ba;
    QTest::newRow("neither language") << u"auto"_s << u"fr"_s << "Targets"_ba;
    QTest::newRow("set to Japanese") << u"ja"_s << u"en-US"_s << "常駐監視対象"_ba;
    QTest::newRow("set to English") << u"en"_s << u"ja"_s << "Targets"_ba;
}

void PageDisplayTest::theLanguageFollowsTheSettingOrElseTheBrowser()
{
    QFETCH(QString, setting);
    QFETCH(QString, browser);
    QFETCH(QByteArray, heading);
    m_installation->set("language", literal(setting));
    QVERIFY(m_installation->startWeb());
    m_tab->setLanguage(browser);
    QVERIFY(signIn());
    EVENTUALLY_READS("#targets h2", heading);
}

void PageDisplayTest::theLanguageSwitchIsRemembered()
{
    QVERIFY(addDeadTarget(heartbeatOf(u"voice"_s, u"居間PC"_s)));
    QVERIFY(signIn());
    QVERIFY(clickButton("header", u"日本語"_s));
    EVENTUALLY_READS("h1", "1件のUIに対応が必要です");
    QVERIFY(m_tab->reload());
    EVENTUALLY_READS("#targets :is(h2, .note, .host)", "常駐監視対象 終了コード 9 居間PC");
    QCOMPARE(m_tab->evaluate("document.documentElement.lang"), u"ja"_s);
    QVERIFY(clickButton("header", u"English"_s));
    EVENTUALLY_READS("h1", "1 UI needs attention");
}

QTEST_GUILESS_MAIN(PageDisplayTest)
#include "tst_pagedisplay.moc"
