#include "browser/pagefixture.h"
#include "dashboard/operator.h"
#include "model/language.h"
#include "support/scriptedserver.h"

#include <QComboBox>
#include <QTabBar>

using namespace mimamori;
using namespace mimamori::test;

namespace {

QString columnOf(const Operator &user, UiColumns::Column column)
{
    QStringList cells;
    for (int row = 0; row < user.targets.shownCount(); ++row)
        cells << user.cell(row, column);
    return cells.join(u' ').simplified();
}

Heartbeat inRoom(const QString &room, const QString &host)
{
    Heartbeat heartbeat = heartbeatOf(u"voice"_s, host);
    heartbeat.key.targetId = room;
    return heartbeat;
}

} // namespace

/// One Brain, as the window, the page and the terminal each show it.
class ThreeDashboardsTest : public PageFixture
{
    Q_OBJECT

    QString terminal(const QStringList &arguments) const
    {
        const Finished finished = m_installation->cli(arguments);
        return (finished.output + finished.errors).simplified();
    }

    bool signInInJapanese()
    {
        m_tab->setLanguage(u"ja"_s);
        return signIn();
    }

public:
    static void initMain() { keepAwayFromTheDesktop(); }

private Q_SLOTS:
    void rowsHaveOneOrderAndOneWording()
    {
        Heartbeat shortCommit = heartbeatOf(u"clock-10"_s, u"attic"_s);
        shortCommit.labels.commit = u"a1b2c3d-dirty"_s;
        Heartbeat longCommit = heartbeatOf(u"clock-9"_s, u"study"_s);
        longCommit.labels.commit = u"b1b2c3d4e5f60718293a4b5c6d7e8f9012345678-dirty"_s;
        longCommit.labels.startedAt = m_installation->status().generatedAt - 90min;
        QVERIFY(addTarget(shortCommit) && addTarget(longCommit) && addTarget(heartbeatOf(u"twice"_s))
                && addDeadTarget(heartbeatOf(u"voice"_s)));
        m_installation->send(heartbeatOf(u"twice"_s));

        const Operator user(*m_installation);
        EVENTUALLY_EQUAL(columnOf(user, UiColumns::Kind), "voice twice clock-9 clock-10"_L1);
        QCOMPARE(columnOf(user, UiColumns::Commit), "b1b2c3d* a1b2c3d*"_L1);
        QCOMPARE(columnOf(user, UiColumns::Notes), "Exit code 9 Duplicate"_L1);
        QCOMPARE(user.cell(2, UiColumns::Started), "90 min ago"_L1);

        QVERIFY(signIn());
        EVENTUALLY_READS("#targets .kind", "voice twice clock-9 clock-10");
        QCOMPARE(m_tab->text("#targets .where .mono"), "b1b2c3d* a1b2c3d*"_L1);
        QCOMPARE(m_tab->text("#targets .note"), "Exit code 9 Duplicate"_L1);
        QVERIFY(m_tab->click(".summary", u"clock-9"_s));
        EVENTUALLY_MENTIONS(".process", "Started 90 min ago Commit b1b2c3d*");

        const QString printed = terminal({u"status"_s});
        VERIFY_CONTAINS(
            printed,
            QRegularExpression(
                uR"(voice .*Exit code 9 .*twice .*Duplicate .*clock-9 .*90 min ago b1b2c3d\* .*clock-10 .*a1b2c3d\*)"_s));
        QVERIFY(printed.startsWith(m_tab->text("h1")));
        QCOMPARE(user.shown<QLabel>("verdict")->text(), m_tab->text("h1"));
    }

    void aServiceThatCannotBeAskedHasOneTone()
    {
        m_installation->set("service.backend", "\"windows\"");
        QVERIFY(m_installation->startWeb() && signIn());
        EVENTUALLY_READS("#brain .pill.late", "Unavailable");
        const Operator user(*m_installation);
        EVENTUALLY(user.sees(u"Unavailable"_s));
        QVERIFY(static_cast<const Pill *>(user.shown<QLabel>("brainState"))->look().tone == Tone::Late);
    }

    void theFilterFindsWhatARowShows()
    {
        Heartbeat kitchen = inRoom(u"kitchen"_s, u"pi"_s);
        kitchen.labels.commit = u"a1b2c3d-dirty"_s;
        QVERIFY(addTarget(kitchen) && addTarget(heartbeatOf(u"tv"_s, u"居間TV"_s)));
        m_installation->send(heartbeatOf(u"tv"_s, u"居間TV"_s));
        for (int number = 1; number <= 9; ++number)
            QVERIFY(addDeadTarget(heartbeatOf(u"clock-%1"_s.arg(number))));
        const Translation japanese(Language::Japanese);
        const Operator user(*m_installation);
        QVERIFY(signInInJapanese());
        EVENTUALLY(user.shown<QLineEdit>("filter"));

        for (const auto &[words, kinds] : {std::pair(u"居間ＴＶ"_s, u"tv"_s),
                                           {u"ｋｉｔｃｈｅｎ"_s, u"voice"_s},
                                           {u"重複"_s, u"tv"_s},
                                           {u"a1b2c3d*"_s, u"voice"_s},
                                           {u"稼働"_s, u"tv voice"_s}}) {
            user.shown<QLineEdit>("filter")->setText(words);
            QCOMPARE(columnOf(user, UiColumns::Kind), kinds);
            QVERIFY(m_tab->click("#targets input"));
            m_tab->evaluate("document.activeElement.select()");
            m_tab->type(words);
            QVERIFY2(
                waitUntil([this, expected = kinds] { return m_tab->text("#targets .kind") == expected; }),
                qPrintable(words));
        }
    }

    void replacePreselectsTheTargetOfTheSameName()
    {
        QVERIFY(addDeadTarget(inRoom(u"bedroom"_s, u"old"_s))
                && addDeadTarget(inRoom(u"kitchen"_s, u"old"_s)));
        m_installation->send(inRoom(u"kitchen"_s, u"new"_s));
        const QString sentence = u"voice/kitchen@old will no longer be a target"_s;

        const Operator user(*m_installation);
        EVENTUALLY(user.unregistered.isVisible());
        user.click(ActionKind::Replace);
        EVENTUALLY(user.sees(sentence));
        QVERIFY(signIn() && clickButton("#unregistered", u"Replace"_s));
        EVENTUALLY_MENTIONS("dialog .effects", sentence.toUtf8());
        VERIFY_CONTAINS(terminal({u"replace"_s, u"voice"_s, u"--dry-run"_s}), sentence);
    }

    void aCauseIsReadInTheReadersLanguage_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("japanese");
        QTest::addColumn<QString>("english");
        QTest::newRow("a mistyped key") << "config.toml" << "[brain]\nlistn = 1\n"_ba
                                        << "brain.listnというキーはありません" << "unknown key";
        QTest::newRow("a zero-filled registry")
            << "registry.json" << QByteArray(200, '\0') << "ゼロ" << "zero bytes";
    }
    void aCauseIsReadInTheReadersLanguage()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(QString, japanese);
        QFETCH(QString, english);
        const Translation translation(Language::Japanese);
        Installation elsewhere;
        elsewhere.set("client.web_url", literal(m_installation->webUrl().toString()));
        writeFile(elsewhere.path(u"tokens/view"_s), m_installation->token(Role::View));
        const Operator user(elsewhere);
        m_installation->brain->kill();
        writeFile(m_installation->path(file), content);

        QVERIFY(signInInJapanese() && clickButton("#brain", u"起動"_s));
        EVENTUALLY_MENTIONS("main", japanese.toUtf8());
        QVERIFY(!m_tab->text("main").contains(english));
        EVENTUALLY(user.sees(japanese));
        QVERIFY(!user.sees(english));
        const QString printed = elsewhere.cli({u"status"_s, u"--language"_s, u"ja"_s}).output;
        QVERIFY2(printed.contains(japanese) && !printed.contains(english), qPrintable(printed));
        VERIFY_CONTAINS(elsewhere.cli({u"status"_s}).output, english);
    }

    void aProvidersFaultIsReadInTheReadersLanguage()
    {
        ScriptedServer provider([](ScriptedCall &call) { call.reply(500, R"({"error": "out of memory"})"); });
        m_installation->set("providers.local.kind", "\"openai\"");
        m_installation->set("providers.local.url", literal(provider.url().toString()));
        QVERIFY(m_installation->startBrain());
        const QString asked = terminal({u"ask"_s, u"--language"_s, u"ja"_s, u"hello"_s});
        QVERIFY2(asked.contains(u"メモリ") && !asked.contains("provider"_L1), qPrintable(asked));

        const Translation translation(Language::Japanese);
        const Operator user(*m_installation);
        EVENTUALLY(user.sees(u"メモリ"_s));
        QVERIFY(signInInJapanese());
        EVENTUALLY_MENTIONS("#brain", "メモリ");
    }

    void afterABadNightEachDashboardTellsWhatHappenedAndWhatToDo()
    {
        const QString kind = u"<i>voice</i>"_s;
        QVERIFY(addDeadTarget(heartbeatOf(kind)));
        for (int crash = 0; crash < 4; ++crash) {
            const Heartbeat heartbeat = heartbeatOf(kind);
            m_installation->send(heartbeat);
            m_installation->send(Goodbye{heartbeat.processId, 9});
        }
        m_ollama.onChat = [](ScriptedOllama::Chat &chat) { chat.refuse(500, u"out of memory"_s); };
        const auto calm = qScopeGuard([&] { m_ollama.onChat = nullptr; });
        const Operator user(*m_installation);
        QVERIFY(user.click("test"));
        EVENTUALLY(user.sees(u"The last question failed"_s));
        QVERIFY(signIn() && clickButton("#brain", u"Test"_s));
        const QString verdict = u"The Brain cannot answer · 1 UI needs attention"_s;
        EVENTUALLY_EQUAL(m_tab->text("h1"), verdict);
        EVENTUALLY_MENTIONS("#brain", "Failing");
        EVENTUALLY(user.sees(verdict) && user.sees(u"choose a smaller model"_s));
        QVERIFY(user.trayState() == TrayState::NotReady);
        VERIFY_CONTAINS(user.window.tray().toolTip(), u"＜i＞voice＜/i＞/default@living-pc: Crash loop"_s);
        EVENTUALLY(terminal({u"timeline"_s}).contains("Could not answer"_L1));

        QVERIFY(m_installation->startBrain());
        EVENTUALLY_EQUAL(user.cell(0, UiColumns::State), "Unknown"_L1);
        user.targets.setCurrentIndex(user.target(0));
        EVENTUALLY(user.sees(u"Crashed with exit code 9 · 5 times since"_s)
                   && !user.sees(u"Crashed or was killed"_s));
        EVENTUALLY(user.cell(0, UiColumns::History).contains("1 period of trouble"_L1));
        QVERIFY(user.click("targets.remove") && user.click("cancel") && user.click("closePanel"));
        EVENTUALLY(!user.shown<QWidget>("targetPanel"));
        user.shown<QTabBar>("views")->setCurrentIndex(1);
        QVERIFY(m_tab->click("nav a", u"Timeline"_s));
        for (const QString &words :
             {kind, u"Crashed with exit code 9"_s, u"Crashed or was killed"_s,
              u"does not fit in memory. Close what else"_s, u"Test of the agent \"default\", by admin"_s}) {
            EVENTUALLY(user.sees(words));
            EVENTUALLY_MENTIONS("#timeline", words.toUtf8());
            VERIFY_CONTAINS(terminal({u"timeline"_s}), words);
        }
    }

    void theWindowsBannerGoesWithTheFaultInTheSettings()
    {
        const Operator user(*m_installation);
        EVENTUALLY(user.sees(u"Ready to answer"_s));
        const QByteArray settings = readFile(m_installation->path(u"config.toml"_s));
        m_installation->set("brain.listn", "1");
        EVENTUALLY(user.shown<QWidget>("report") && user.sees(u"runs on with the settings that it had"_s));
        writeFile(m_installation->path(u"config.toml"_s), settings);
        EVENTUALLY(!user.sees(u"listn"_s));
    }

    void thePagesTimesTickAsInTheSharedFixture()
    {
        QVERIFY(signIn());
        const QByteArray mismatches =
            "(async () => { const cases = " + readFile(sourcePath(u"tests/fixtures/ticking.json"_s)) + R"(;
            const [{ live }, { chooseLanguage }] = await Promise.all([import('./time.js'), import('./texts.js')]);
            const wrong = [];
            for (const language of ['en', 'ja']) {
                await chooseLanguage(language);
                wrong.push(...cases.filter(each => each[language]
                    !== live({ text: '%1', form: each.form, time: new Date(0).toISOString() }, each.offset_ms)));
            }
            return JSON.stringify(wrong); })())";
        QCOMPARE(m_tab->evaluate(mismatches).toString(), "[]"_L1);
    }
};

QTEST_MAIN(ThreeDashboardsTest)
#include "tst_threedashboards.moc"
