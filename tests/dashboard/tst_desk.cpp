#include "dashboard/operator.h"
#include "model/language.h"
#include "platform/clock.h"
#include "support/fakeollama.h"

#include <QDesktopServices>
#include <QHeaderView>
#include <QScrollBar>
#include <QSignalSpy>

using namespace mimamori;
using namespace mimamori::test;
using enum UiColumns::Column;

/// The window as a whole: when it is small, by keyboard, and with several rows.
class DeskTest : public QObject
{
    Q_OBJECT

    std::optional<FakeOllama> ollama;
    std::optional<Installation> home;
    QList<QUrl> opened;

    static bool isWhole(const UiTable &table, int column)
    {
        const QFontMetrics metrics(scaledFont(1, column == Kind ? QFont::DemiBold : QFont::Normal));
        for (int row = 0; row < table.model()->rowCount(); ++row) {
            if (metrics.horizontalAdvance(table.model()->index(row, column).data().toString()) + 16
                > table.columnWidth(column))
                return false;
        }
        return true;
    }
    static QAction *entry(const QWidget *menu, const QString &text)
    {
        const auto all = menu->findChildren<QAction *>();
        const auto found = std::ranges::find(all, text, &QAction::text);
        return found == all.end() ? nullptr : *found;
    }
    static bool activate(const Operator &user)
    {
        user.targets.activateWindow();
        return waitUntil([&] { return user.window.isActiveWindow(); });
    }
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWindow(), key, modifiers);
    }

public:
    static void initMain() { keepAwayFromTheDesktop(); }

public Q_SLOTS:
    void open(const QUrl &url) { opened << url; }

private Q_SLOTS:
    void init()
    {
        ollama.emplace().loaded = QJsonArray{
            FakeOllama::model(u"gemma3:12b-it-qat"_s, 9'000'000'000, 7e9, u"2319-04-06T19:03:13Z"_s),
            FakeOllama::model(u"nomic-embed-text:latest"_s, 600'000'000, 0, u"2319-04-06T19:03:13Z"_s)};
        home.emplace().environment.insert(u"OLLAMA_HOST"_s, ollama->url().authority());
        home->set("agents.default.model", "'gemma3:12b-it-qat'");
        QVERIFY(home->startBrain());
    }

    void at800By600AllIsWhole_data()
    {
        QTest::addColumn<Language>("language");
        QTest::newRow("English") << Language::English;
        QTest::newRow("Japanese") << Language::Japanese;
    }
    void at800By600AllIsWhole()
    {
        QFETCH(Language, language);
        const Translation translation(language);
        addTarget(*home, u"wall-display-clock"_s);
        addTarget(*home, u"wall-display-calendar"_s);
        Operator user(*home);
        user.window.resize(800, 600);
        EVENTUALLY(user.sees(u"GPU 7.0 GB + CPU 2.0 GB"_s) && user.targets.totalCount() == 2
                   && user.window.width() == 800);
        QCoreApplication::processEvents();

        for (const auto labels = user.window.findChildren<QLabel *>(); const QLabel *label : labels) {
            const bool mustBeWhole = !label->wordWrap() || label->text().startsWith("gemma3"_L1)
                                     || label->text().startsWith("nomic"_L1);
            QVERIFY2(!label->isVisible() || !mustBeWhole
                         || label->width() >= label->fontMetrics().horizontalAdvance(label->text()),
                     qPrintable(label->text()));
        }
        for (const auto areas = user.window.findChildren<QAbstractScrollArea *>(); const auto *area : areas)
            QVERIFY2(!area->horizontalScrollBar()->isVisible(), area->metaObject()->className());
        QVERIFY(isWhole(user.targets, Kind) && isWhole(user.targets, Host)
                && !user.targets.isColumnHidden(History));
        QCOMPARE(user.sees(u"CPUのみ"_s), language == Language::Japanese);
        QStringList unloads;
        for (const auto buttons = user.window.findChildren<QPushButton *>(u"unload"_s);
             const auto *button : buttons)
            unloads << button->text();
        QCOMPARE(unloads.join(u' '),
                 language == Language::Japanese ? u"GPUから下ろす メモリから下ろす"_s : u"Unload Unload"_s);

        user.targets.setCurrentIndex(user.target(0));
        EVENTUALLY(user.shown<QWidget>("targetPanel"));
        const auto *panel = user.shown<QWidget>("targetPanel");
        QCOMPARE(panel->visibleRegion().boundingRect(), panel->rect());
    }

    void inASmallWindowTheKeyboardReachesNothingUnseen()
    {
        for (int number = 0; number < 7; ++number)
            addTarget(*home, u"ui-%1"_s.arg(number));
        Operator user(*home);
        user.window.resize(800, 600);
        EVENTUALLY(user.targets.totalCount() == 7 && user.shown<QPushButton>("unload")
                   && user.window.width() == 800);
        EVENTUALLY(user.targets.parentWidget()->height() >= user.targets.heightForRows(7));
        QVERIFY(activate(user));
        user.targets.setFocus();
        press(Qt::Key_End);
        EVENTUALLY(user.shown<QWidget>("targetPanel"));
        QVERIFY(user.targets.viewport()->visibleRegion().contains(
            user.targets.visualRect(user.target(6)).center()));
        press(Qt::Key_Backtab, Qt::ShiftModifier);
        EVENTUALLY(!user.shown<QWidget>("targetPanel"));
    }

    void findAWordTabAndSpaceSelectTheFirstRow()
    {
        addTarget(*home, u"clock"_s);
        addTarget(*home, u"voice"_s);
        const Operator user(*home);
        EVENTUALLY(user.targets.totalCount() == 2 && user.shown<QPushButton>("unload"));
        QVERIFY(activate(user));
        press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), u"voice"_s);
        press(Qt::Key_Tab);
        press(Qt::Key_Space);
        QCOMPARE(user.targets.selectedTargets().value(0).uiKind, u"voice"_s);
        QCOMPARE(ollama->unloadRequests, QStringList());
    }

    void tabFollowsTheReadingOrderAndNeverLandsByItself()
    {
        addTarget(*home, u"clock"_s);
        const Operator user(*home);
        EVENTUALLY(user.targets.totalCount() == 1 && user.shown<QPushButton>("unload"));
        QVERIFY(activate(user));
        QStringList stops;
        do {
            press(Qt::Key_Tab);
            stops << QApplication::focusWidget()->objectName();
        } while (stops.constLast() != "targets"_L1 && stops.size() < 30);
        stops.removeAll(u"useModel"_s);
        QCOMPARE(stops.join(u' '),
                 u"connections menu views test stop reserve unload unload grouping span filter targets"_s);

        QPushButton *unload = user.shown<QPushButton>("unload");
        unload->setFocus();
        press(Qt::Key_Space);
        EVENTUALLY(!unload->isEnabled());
        QVERIFY(!qobject_cast<QAbstractButton *>(QApplication::focusWidget()));
    }

    void anActionAppliesToAllSelectedRows()
    {
        for (int number = 0; number < 6; ++number)
            addTarget(*home, u"ui-%1"_s.arg(number));
        const Operator user(*home);
        EVENTUALLY_EQUAL(user.targets.totalCount(), 6);
        user.targets.setCurrentIndex(user.target(0));
        for (int more = 0; more < 4; ++more)
            QTest::keyClick(&user.targets, Qt::Key_Down, Qt::ShiftModifier);
        EVENTUALLY(user.sees(u"5 targets are selected"_s));
        QTest::keyClick(&user.targets, Qt::Key_Return);
        QVERIFY(Operator::choose(u"Unregister 5 targets"_s));
        EVENTUALLY(user.sees(u"ui-4/default@living-pc\nEach of these will no longer be"_s));
        QVERIFY(user.click("confirm"));
        EVENTUALLY_EQUAL(user.targets.totalCount(), 1);
        QCOMPARE(user.cell(0, Kind), u"ui-5"_s);
    }

    void groupingAndWidthsAreRemembered()
    {
        addTarget(*home, u"a"_s, u"pi"_s);
        addTarget(*home, u"b"_s, u"desk"_s);
        addTarget(*home, u"c"_s, u"pi"_s);
        {
            const Operator user(*home);
            EVENTUALLY_EQUAL(user.targets.totalCount(), 3);
            user.shown<QCheckBox>("grouping")->click();
            user.targets.header()->resizeSection(Kind, 211);
        }
        const Operator user(*home);
        EVENTUALLY_EQUAL(user.targets.totalCount(), 3);
        QCOMPARE(QString(user.cell(0, Kind) + user.cell(1, Kind) + user.cell(2, Kind)), u"bac"_s);
        QCOMPARE(user.targets.columnWidth(Kind), 211);
    }

    void aConfirmationNoticesThatItsReasonHasGone()
    {
        Heartbeat old = heartbeatOf(u"voice"_s);
        old.labels.commit = u"a1b2c3d"_s;
        old.labels.startedAt = systemNow().wall - 3h - 1min;
        const Heartbeat update = addTarget(*home, u"voice"_s);
        QCOMPARE(home->send(old).status, 200);
        const Operator user(*home);
        EVENTUALLY(user.cell(0, Notes).contains("Duplicate"_L1));
        QVERIFY(
            user.chooseFor(user.target(0), "Request exit of process "_L1 + toString(old.processId).first(8)));
        EVENTUALLY(user.sees(u"(a1b2c3d · started 3 h ago) to exit?"_s) && user.sees(u"are lost"_s));

        QCOMPARE(home->send(Goodbye{update.processId}).status, 200);
        EVENTUALLY(user.sees(u"It is no duplicate any more"_s));
        QCOMPARE(home->send(Goodbye{old.processId}).status, 200);
        EVENTUALLY(!user.shown<QPushButton>("confirm")->isEnabled());
    }

    void theMenuOpensWhatItNames()
    {
        for (const QString &scheme : {u"http"_s, u"file"_s})
            QDesktopServices::setUrlHandler(scheme, this, "open");
        QVERIFY(home->startWeb());
        writeFile(home->path(u"logs/brain.log"_s), {});
        const Operator user(*home);
        EVENTUALLY(user.window.feed().isCurrent());
        for (const QString &text :
             {u"Open the page"_s, u"Open the settings"_s, u"Open the log"_s, u"About Mimamori"_s})
            entry(&user.window, text)->trigger();
        QCOMPARE(opened, (QList{home->webUrl(), QUrl::fromLocalFile(home->path(u"config.toml"_s)),
                                QUrl::fromLocalFile(home->path(u"logs/brain.log"_s))}));
        QVERIFY(user.sees(QLatin1StringView(qVersion())));
        for (const QString &scheme : {u"http"_s, u"file"_s})
            QDesktopServices::unsetUrlHandler(scheme);

        const QSignalSpy changes(&user.window, &MainWindow::languageChanged);
        entry(&user.window, u"日本語"_s)->trigger();
        QCOMPARE(changes.size(), 1);
        QCOMPARE(Preferences(HomePaths::fromEnvironment(home->environment)).language(), Language::Japanese);
    }

    void theTrayUnloadsAllAndTheWindowCountsDown()
    {
        const Operator user(*home);
        EVENTUALLY(user.shown<QPushButton>("unload"));
        entry(user.window.tray().contextMenu(), u"Unload all"_s)->trigger();
        EVENTUALLY_EQUAL(ollama->unloadRequests.size(), 2);
        ollama->loaded = QJsonArray();

        entry(user.shown<QPushButton>("reserve"), u"For an hour"_s)->trigger();
        EVENTUALLY(user.sees(u"The GPU is kept free for another 59 min."_s) && user.sees(u"On a break"_s));
        QCOMPARE(user.window.feed().verdict().tone, Tone::Quiet);
        QCOMPARE(user.trayState(), TrayState::Resting);
        QVERIFY(user.click("release"));
        EVENTUALLY(!user.sees(u"On a break"_s));
    }
};

QTEST_MAIN(DeskTest)
#include "tst_desk.moc"
