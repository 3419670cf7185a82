#include "history/history.h"
#include "runtime/window.h"
#include "support/fixtures.h"
#include "support/testing.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace mimamori;
using namespace mimamori::test;

class HistoryTest : public QObject
{
    Q_OBJECT

    FakeClock clock;
    std::unique_ptr<QTemporaryDir> folder;
    std::unique_ptr<History> history;
    int requestCount = 0;

    QString path() const { return folder->filePath(u"history.sqlite"_s); }
    void reopen()
    {
        history.reset();
        history = std::make_unique<History>(path(), 1h, clock.reader());
    }
    QByteArray allFiles() const
    {
        QByteArray bytes;
        for (const QFileInfoList files = QDir(folder->path()).entryInfoList(QDir::Files);
             const QFileInfo &file : files)
            bytes += readFile(file.filePath());
        return bytes;
    }

    template <typename Value = std::monostate, typename Method, typename... Arguments>
    Result<Value> call(Method method, const Arguments &...arguments)
    {
        const auto result = std::make_shared<std::optional<Result<Value>>>();
        QEventLoop loop;
        (history.get()->*method)(arguments..., [&, result](const Result<Value> &value) {
            *result = value;
            loop.quit();
        });
        loop.exec();
        return **result;
    }
    TurnKey newTurn(const QString &session)
    {
        return {session, QString::number(++requestCount), "digest", u"default"_s};
    }
    static Transcript::Entry wholeTurn(const QString &question,
                                       const Result<TurnResult> &end = TurnResult{u"ok"_s})
    {
        Transcript::Entry entry{.messages = {{Speaker::User, {question}}}, .end = end};
        if (end)
            entry.messages.append({Speaker::Assistant, {end->text}});
        return entry;
    }
    Result<> say(const QString &session, const QString &question)
    {
        return call(&History::commit, newTurn(session), wholeTurn(question));
    }
    QString recalled(const QString &session, int contextTokens = 4096)
    {
        QStringList texts;
        for (const auto earlier = call<Transcript::Recollection>(&History::recall, session, contextTokens);
             const Message &message : earlier->messages)
            texts << message.text();
        return texts.join(u' ');
    }
    QString search(const QString &query)
    {
        return call<QStringList>(&History::searchNotes, u"default"_s, query)->join(u'|');
    }

private Q_SLOTS:
    void init()
    {
        history.reset();
        clock = {};
        folder = std::make_unique<QTemporaryDir>();
        reopen();
    }

    void theFileAppearsWithTheFirstTurnAndIsPrivate()
    {
        VERIFY_OK(call(&History::erase, u"s"_s));
        QVERIFY(!QFile::exists(path()));
        VERIFY_OK(say(u"s"_s, u"Hi"_s));
        if (QSysInfo::kernelType() != "linux"_L1)
            QSKIP("The rest is about Unix's permissions.");
        for (const QFileInfoList files = QDir(folder->path()).entryInfoList(QDir::Files);
             const QFileInfo &file : files)
            QVERIFY2(!(file.permissions() & (QFile::ReadGroup | QFile::ReadOther)),
                     qPrintable(file.fileName()));
    }

    void aSessionExpiresUnlessItIsKeptAliveOrBusy()
    {
        for (const QString &session : {u"left"_s, u"kept"_s, u"busy"_s})
            VERIFY_OK(say(session, "text of "_L1 + session));
        history->setBusy(u"busy"_s, true);
        clock.advance(1h - 1ms);
        QCOMPARE(call<SessionLease>(&History::keepAlive, u"kept"_s, std::optional<Duration>(2h))->expiresAt,
                 clock.now.wall + 2h);
        QCOMPARE(history->sessionCount(), 3);

        clock.advance(1ms);
        QCOMPARE(codeOf(call<SessionLease>(&History::keepAlive, u"left"_s, std::optional<Duration>())),
                 "unknown_session"_L1);
        QCOMPARE(history->sessionCount(), 2);
        history->setBusy(u"busy"_s, false);
        EVENTUALLY(!allFiles().contains("text of left"));
        QCOMPARE(call<SessionLease>(&History::keepAlive, u"kept"_s, std::optional<Duration>())->ttl, 2h);

        clock.advance(90min);
        reopen();
        QCOMPARE(recalled(u"kept"_s) + u'|' + recalled(u"busy"_s), "text of kept ok|"_L1);
    }

    void expiredTextWaitsForAQuietMomentButNoLongerThanAMinute()
    {
        VERIFY_OK(say(u"first"_s, u"text of first"_s));
        clock.advance(59s);
        VERIFY_OK(say(u"second"_s, u"text of second"_s));
        history->setBusy(u"never idle"_s, true);

        clock.advance(1h - 59s);
        QCOMPARE(codeOf(call(&History::checkExists, u"first"_s)), "unknown_session"_L1);
        clock.advance(59s);
        QCOMPARE(codeOf(call(&History::checkExists, u"second"_s)), "unknown_session"_L1);
        QVERIFY(allFiles().contains("text of first"));
        clock.advance(1s);
        EVENTUALLY(!allFiles().contains("text of"));
    }

    void aDeletedSessionLeavesNoTraceAmongOthers()
    {
        QRandomGenerator random(1);
        constexpr int sessions = 24;
        const auto mark = [](int session) { return u"<mark %1>"_s.arg(session); };
        for (int turn = 0; turn < 1200; ++turn) {
            const int session = random.bounded(sessions);
            history->commit(newTurn(QString::number(session)),
                            wholeTurn(mark(session).repeated(random.bounded(1, 80))),
                            [](const Result<> &) { });
        }
        for (int session = 0; session < sessions; ++session) {
            VERIFY_CONTAINS(recalled(QString::number(session)), mark(session));
            VERIFY_OK(call(&History::erase, QString::number(session)));
            QVERIFY2(!allFiles().contains(mark(session).toUtf8()), qPrintable(mark(session)));
        }
        QCOMPARE(history->sessionCount(), 0);
    }

    void anotherProgramsReadingDelaysAnErasureAndFillsNoDisk()
    {
        VERIFY_OK(say(u"kept"_s, QString(100'000, u'k')));
        VERIFY_OK(say(u"s"_s, u"a secret"_s));
        Database reader(path());
        VERIFY_OK(reader.transact([&]() -> Result<> {
            std::ignore = reader.row("SELECT * FROM messages");
            QList<qsizetype> sizes;
            for (int attempt = 0; attempt < 2; ++attempt) {
                if (call(&History::erase, u"s"_s))
                    return Error{.message = u"It claims to have erased what is still being read"_s};
                sizes << QFileInfo(path() + "-wal"_L1).size();
            }
            return sizes[0] == sizes[1] ? Result<>() : Error{.message = u"The log grows"_s};
        }));
        clock.advance(1min);
        EVENTUALLY(!allFiles().contains("a secret"));
    }

    void aTurnIsFoundAsItEndedAndOneThatNeverDidIsAborted()
    {
        const TurnKey answered = newTurn(u"s"_s);
        const TurnKey failed = newTurn(u"s"_s);
        const TurnKey cut = newTurn(u"s"_s);
        const TurnResult result{
            u"はい"_s, StopReason::MaxTokens, {3, std::nullopt}, {{u"lights"_s, 1, ToolOutcome::Denied}}};
        const Error error{ErrorCode::ProviderTimeout, u"Silent."_s};
        VERIFY_OK(call(&History::commit, answered, wholeTurn(u"one"_s, result)));
        VERIFY_OK(call(&History::commit, failed, wholeTurn(u"two"_s, error)));
        VERIFY_OK(call(&History::commit, cut, Transcript::Entry{{{Speaker::User, {u"three"_s}}}}));
        reopen();

        const auto find = [this](const TurnKey &key) {
            return *call<std::optional<PastTurn>>(&History::findTurn, key);
        };
        QCOMPARE(*find(answered)->outcome, TurnReply({answered.requestId, result.text, result.stopReason,
                                                      result.usage, result.toolCalls}));
        QCOMPARE(find(failed)->outcome.error(), error);
        QCOMPARE(find(cut)->outcome->stopReason, StopReason::Aborted);
        QVERIFY(!find({u"another"_s, answered.requestId}));
        QCOMPARE(recalled(u"s"_s), u"one はい"_s);
    }

    void everyRequestCanBeRebuiltFromStorage()
    {
        QRandomGenerator random(2);
        QList<CompletionRequest> sent;
        for (int turn = 0; turn < 60; ++turn) {
            const TurnKey key = newTurn(u"s"_s);
            const ProviderCapabilities provider{.vision = turn % 7 > 2,
                                                .contextTokens = turn % 20 < 15 ? 600 : 1500};
            Window window(
                *call<Transcript::Recollection>(&History::recall, key.sessionId, provider.contextTokens),
                provider);
            Message question{Speaker::User, {QString::number(turn).repeated(random.bounded(1, 150))}};
            if (turn % 7 == 3)
                question.blocks.append(Image{u"image/png"_s, "AAAA"});
            window.append(question);
            sent.append(*window.fill({.system = u"Prompt %1"_s.arg(turn),
                                      .tools = {{u"t"_s, u"d"_s, {{u"type"_s, 1}}}},
                                      .responseSchema = QJsonObject(),
                                      .maxOutputTokens = 50}));
            VERIFY_OK(call(&History::commit, key, Transcript::Entry{{question}, sent.last(), window.fit()}));
            Transcript::Entry end =
                wholeTurn({}, turn % 5 == 4 ? Result<TurnResult>(Error()) : TurnResult{u"ok"_s});
            end.messages.removeFirst();
            VERIFY_OK(call(&History::commit, key, end));
        }
        history.reset();
        Database database(path());
        const auto rebuilt =
            database.transact([&] { return Result(SessionTables(database, 1h).rebuildRequests(u"s"_s)); });
        QVERIFY(*rebuilt == sent);
        QVERIFY(sent.last().messages.size() > 2 && sent.last().messages.size() < 60);
    }

    void recallBeginsAtTheLastCutUnlessTheContextHasChanged()
    {
        VERIFY_OK(say(u"s"_s, u"old"_s));
        Transcript::Entry entry = wholeTurn(u"new"_s);
        entry.request = CompletionRequest{.messages = entry.messages};
        entry.fit = {.contextTokens = 4096, .tokenScale = 2.5};
        VERIFY_OK(call(&History::commit, newTurn(u"s"_s), entry));
        QCOMPARE(recalled(u"s"_s), "new ok"_L1);
        QCOMPARE(recalled(u"s"_s, 8192), "old ok new ok"_L1);
        QCOMPARE(call<Transcript::Recollection>(&History::recall, u"s"_s, 4096)->tokenScale, 2.5);
    }

    void aFileThatIsNotItsOwnIsNamedAndLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("code");
        QByteArray later = readFile(sourcePath(u"tests/fixtures/history-1.sqlite"_s));
        later.replace(63, 1, "\x02"); // The last byte of user_version.
        QTest::newRow("from a later release") << later << "newer_format";
        QTest::newRow("zero-filled") << QByteArray(8192, '\0') << "storage_failed";
        QTest::newRow("text") << QByteArray("not a database\n").repeated(100) << "storage_failed";
    }
    void aFileThatIsNotItsOwnIsNamedAndLeftAlone()
    {
        QFETCH(QByteArray, content);
        history.reset();
        writeFile(path(), content);
        reopen();
        QTEST(codeOf(say(u"s"_s, u"Hi"_s)), "code");
        VERIFY_CONTAINS(history->fault()->message, QDir::toNativeSeparators(path()));
        QCOMPARE(readFile(path()), content);

        QVERIFY(QFile::rename(path(), path() + ".aside"_L1));
        VERIFY_OK(say(u"s"_s, u"Hi"_s));
        QVERIFY(!history->fault());
    }

    void theFirstFormatOpensWhole()
    {
        history.reset();
        writeFile(path(), readFile(sourcePath(u"tests/fixtures/history-1.sqlite"_s)));
        reopen();
        const QString session = u"1b4e28ba-2fa1-41d2-883f-0016d3cca427"_s;
        QCOMPARE(*call<QByteArray>(&History::serializeHistory, session),
                 readFile(sourcePath(u"tests/fixtures/history-1.json"_s)).trimmed());
        QCOMPARE((*call<std::optional<PastTurn>>(&History::findTurn, TurnKey{session, u"first"_s}))
                     ->outcome->answer,
                 u"覚えました。"_s);
        QCOMPARE(search(u"猫"_s), u"猫の名前はタマ"_s);
    }

    void notesAreFound_data()
    {
        QTest::addColumn<QString>("best");
        QTest::newRow("猫") << "うちの猫はタマという名前です";
        QTest::newRow("猫の名前は？") << "うちの猫はタマという名前です";
        QTest::newRow("ﾀﾏ") << "うちの猫はタマという名前です";
        QTest::newRow("東京都在住") << "妹は東京に住んでいる";
        QTest::newRow("すし") << "おすしが好き";
        QTest::newRow("WHAT is the ｗｉｆｉ password") << "The WiFi key is on the fridge";
        QTest::newRow("100%") << "Charge to 100% on Sundays";
        QTest::newRow("_") << "";
        QTest::newRow("\" OR 1 --x") << "Charge to 100% on Sundays";
        QTest::newRow("犬") << "";
    }
    void notesAreFound()
    {
        for (const QString &note :
             {u"うちの猫はタマという名前です"_s, u"妹は東京に住んでいる"_s, u"おすしが好き"_s,
              u"The WiFi key is on the fridge"_s, u"Charge to 100% on Sundays"_s, u"The cat is white"_s})
            VERIFY_OK(call(&History::saveNote, u"default"_s, note));
        VERIFY_OK(call(&History::saveNote, u"other"_s, u"犬の名前はポチ"_s));
        QTEST(search(QString::fromUtf8(QTest::currentDataTag())).section(u'|', 0, 0), "best");
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "tst_history.moc"
