#include "history/formerdatabase.h"
#include "history/history.h"
#include "platform/leftovers.h"
#include "protocol/json.h"
#include "runtime/window.h"
#include "support/fixtures.h"
#include "support/testing.h"

#include <QDirIterator>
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

    const QString sample = u"1b4e28ba-2fa1-41d2-883f-0016d3cca427"_s;
    MemoryBudget memory{100'000'000};

    HomePaths paths() const { return HomePaths::inFolder(folder->path()); }
    QString path() const { return paths().formerHistory(); }
    QString pathOf(const QString &session) const { return SessionFile(paths().sessions(), session).path(); }
    void reopen()
    {
        history.reset();
        history = std::make_unique<History>(paths(), 1h, clock.reader());
    }
    QByteArray allFiles() const
    {
        QByteArray bytes;
        for (QDirIterator files(folder->path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            bytes += readFile(files.next());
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
    Result<Transcript::Recollection> recall(const QString &session, int contextTokens = 4096)
    {
        return call<Transcript::Recollection>(&History::recall, session, contextTokens, memory.claim());
    }

    Result<QByteArray> serialized(const QString &session, std::optional<int> last = {})
    {
        return call<QByteArray>(&History::serializeHistory, session, last, memory.claim());
    }

    QString recalled(const QString &session, int contextTokens = 4096)
    {
        QStringList texts;
        for (const auto earlier = recall(session, contextTokens); const Message &message : earlier->messages)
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
        QVERIFY(!QFile::exists(paths().sessions()));
        VERIFY_OK(say(u"s"_s, u"Hi"_s));
        if (QSysInfo::kernelType() != "linux"_L1)
            QSKIP("The rest is about Unix's permissions.");
        for (const QString &made : {paths().sessions(), pathOf(u"s"_s)})
            QVERIFY2(!(QFile::permissions(made) & (QFile::ReadGroup | QFile::ReadOther)), qPrintable(made));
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

    void aStepOfTheWallClockErasesNothing_data()
    {
        QTest::addColumn<int>("startsOffByDays");
        QTest::addColumn<QList<int>>("steps");
        QTest::newRow("40 days ahead and back") << 0 << QList{40, -40};
        QTest::newRow("3 days behind, and corrected") << -3 << QList{3};
        QTest::newRow("3 days back for good") << 0 << QList{-3};
    }

    void aStepOfTheWallClockErasesNothing()
    {
        QFETCH(int, startsOffByDays);
        QFETCH(QList<int>, steps);
        VERIFY_OK(say(u"before"_s, u"one"_s));
        history.reset();
        clock.now.wall += startsOffByDays * 24h;
        reopen();
        VERIFY_OK(say(u"during"_s, u"two"_s));
        for (const int days : std::as_const(steps)) {
            clock.now.wall += days * 24h;
            QCOMPARE(recalled(u"before"_s) + recalled(u"during"_s), "one oktwo ok"_L1);
        }
        clock.advance(59min);
        reopen();
        QCOMPARE(recalled(u"before"_s) + recalled(u"during"_s), "one oktwo ok"_L1);
        clock.advance(1min);
        QCOMPARE(recalled(u"before"_s) + recalled(u"during"_s), QString());
    }

    void aDeletedSessionLeavesNoTraceAmongOthers()
    {
        QRandomGenerator random(1);
        constexpr int sessions = 24;
        const auto mark = [](int session) { return u"<mark %1>"_s.arg(session); };
        for (int turn = 0; turn < 240; ++turn) {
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

    void erasingTouchesNoOtherSession()
    {
        VERIFY_OK(say(u"kept"_s, u"kept"_s));
        VERIFY_OK(say(u"s"_s, u"a secret"_s));
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000);
        QFile kept(pathOf(u"kept"_s));
        QVERIFY(kept.open(QIODevice::ReadWrite) && kept.setFileTime(longAgo, QFile::FileModificationTime));
        VERIFY_OK(call(&History::erase, u"s"_s));
        QCOMPARE(QFileInfo(kept.fileName()).lastModified(), longAgo);
        QCOMPARE(allFiles(), kept.readAll());
    }

    void aFileThatIsRemovedOrReplacedIsTakenAsItIs()
    {
        VERIFY_OK(say(u"s"_s, u"one"_s));
        const QByteArray earlier = readFile(pathOf(u"s"_s));
        VERIFY_OK(say(u"s"_s, u"two"_s));
        QVERIFY(QDir(paths().sessions()).removeRecursively());
        VERIFY_OK(say(u"s"_s, u"three"_s));
        QCOMPARE(recalled(u"s"_s), "three ok"_L1);

        writeFile(pathOf(u"s"_s), earlier);
        writeFile(pathOf(u"copied in"_s), earlier);
        VERIFY_OK(say(u"s"_s, u"four"_s));
        EVENTUALLY_EQUAL(history->sessionCount(), 2);
        reopen();
        QCOMPARE(recalled(u"s"_s), "one ok four ok"_L1);
    }

    void whatACrashLeavesOfAWriteIsPassedOver()
    {
        VERIFY_OK(say(u"s"_s, u"one"_s));
        const QByteArray one = readFile(pathOf(u"s"_s));
        VERIFY_OK(say(u"s"_s, u"two"_s));
        const QByteArray two = readFile(pathOf(u"s"_s));
        QList<std::pair<QByteArray, QString>> remains{
            {QByteArray(one.size(), '\0'), {}},
            {one + QByteArray(100, '\0') + two.sliced(one.size() + 100), u"one ok "_s}};
        for (qsizetype size = 0; size < two.size(); size += 61)
            remains.append({two.first(size), size < one.size() ? QString() : u"one ok "_s});
        for (const auto &[content, kept] : std::as_const(remains)) {
            history.reset();
            writeFile(pathOf(u"s"_s), content);
            reopen();
            VERIFY_OK(say(u"s"_s, u"next"_s));
            QCOMPARE(recalled(u"s"_s), kept + "next ok"_L1);
        }
    }

    void aDamagedSessionIsNamedAndCostsNoOther()
    {
        VERIFY_OK(say(u"s"_s, u"one"_s));
        VERIFY_OK(say(u"s"_s, u"two"_s));
        const QByteArray damaged = readFile(pathOf(u"s"_s)).insert(SessionLease::storedSize, "junk\n");
        writeFile(pathOf(u"s"_s), damaged);
        VERIFY_CONTAINS(failureOf(say(u"s"_s, u"three"_s)), "s.jsonl is damaged in line 2"_L1);
        QCOMPARE(readFile(pathOf(u"s"_s)), damaged);
        QVERIFY(!history->fault());
        VERIFY_OK(call(&History::erase, u"s"_s));
        VERIFY_OK(say(u"s"_s, u"three"_s));
    }

    void aSessionOfALaterReleaseIsLeftAlone()
    {
        VERIFY_OK(say(u"s"_s, u"one"_s));
        const QByteArray later = readFile(pathOf(u"s"_s)).replace(R"("version":2)", R"("version":3)");
        writeFile(pathOf(u"s"_s), later);
        history.reset();
        clock.advance(2h);
        reopen();
        QCOMPARE(codeOf(say(u"s"_s, u"two"_s)), "newer_format"_L1);
        QCOMPARE(codeOf(call(&History::erase, u"s"_s)), "newer_format"_L1);
        QCOMPARE(readFile(pathOf(u"s"_s)), later);
    }

    void whatIsRecalledCountsAgainstTheMemory()
    {
        VERIFY_OK(say(u"large"_s, QString(300'000, u'x')));
        VERIFY_OK(say(u"small"_s, u"Hi"_s));
        MemoryClaim other = memory.claim();
        VERIFY_OK(other->grow(75'000'000));
        QCOMPARE(codeOf(recall(u"large"_s)), "overloaded"_L1);
        QCOMPARE(codeOf(serialized(u"large"_s)), "overloaded"_L1);
        VERIFY_OK(recall(u"small"_s));
        other.reset();
        VERIFY_OK(recall(u"large"_s));
    }

    void theLastMessagesCanBeReadAlone()
    {
        VERIFY_OK(say(u"s"_s, u"one"_s));
        VERIFY_OK(say(u"s"_s, u"two"_s));
        const auto messagesOf = [this](std::optional<int> last) {
            return parseJsonObject(*serialized(u"s"_s, last))->value("messages"_L1).toArray().toVariantList();
        };
        QCOMPARE(messagesOf({}).size(), 4);
        QCOMPARE(messagesOf(3), messagesOf({}).last(3));
        QCOMPARE(messagesOf(9), messagesOf({}));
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
                                                      result.usage, result.toolCalls, answered.agent}));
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
            Window window(*recall(key.sessionId, provider.contextTokens), provider);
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
        const auto rebuilt = SessionFile(paths().sessions(), u"s"_s).rebuildRequests();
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
        QCOMPARE(recall(u"s"_s)->tokenScale, 2.5);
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

    void eachFormatOpensWhole_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::newRow("1") << QStringList{u"history-1.sqlite"_s};
        QTest::newRow("2") << QStringList{u"history-2/notes.jsonl"_s,
                                          u"history-2/sessions/%1.jsonl"_s.arg(sample)};
    }

    void eachFormatOpensWhole()
    {
        QFETCH(QStringList, files);
        history.reset();
        for (const QString &name : std::as_const(files))
            writeFile(name.contains(u'/') ? folder->filePath(name.section(u'/', 1)) : path(),
                      readFile(sourcePath("tests/fixtures/"_L1 + name)));
        reopen();
        QJsonArray messages;
        for (const QJsonArray all = parseJsonObject(*serialized(sample))->value(u"messages").toArray();
             const QJsonValue each : all) {
            QJsonObject asReleased = each.toObject();
            asReleased.remove("tool_calls"_L1);
            asReleased.remove("cut"_L1);
            messages.append(asReleased);
        }
        QCOMPARE(toCompactJson({{u"messages"_s, messages}}),
                 readFile(sourcePath(u"tests/fixtures/history-1.json"_s)).trimmed());
        QCOMPARE((*call<std::optional<PastTurn>>(&History::findTurn, TurnKey{sample, u"first"_s}))
                     ->outcome->answer,
                 u"覚えました。"_s);
        QCOMPARE(recall(sample)->messages.size(), 4);
        QCOMPARE(search(u"猫"_s), u"猫の名前はタマ"_s);
        const auto requests = *SessionFile(paths().sessions(), sample).rebuildRequests();
        QVERIFY(requests.size() == 3 && requests[1].messages.size() == 3 && requests[2].messages.size() == 5);
        QCOMPARE(requests[2].system, "Be kind."_L1);
        QCOMPARE(QDir(folder->path()).entryList({u"history*"_s}), QStringList());
    }

    void whatOnlyTheLogOfTheFirstFormatHoldsIsMigratedToo()
    {
        history.reset();
        const QTemporaryDir crashed;
        const QString source = crashed.filePath(u"history.sqlite"_s);
        writeFile(source, readFile(sourcePath(u"tests/fixtures/history-1.sqlite"_s)));
        FormerDatabase running(source);
        std::ignore = running.value("INSERT INTO memories VALUES (2, 'default', 0, 'only in the log')");
        writeFile(path(), readFile(source));
        writeFile(path() + "-wal"_L1, readFile(source + "-wal"_L1));
        QVERIFY(!readFile(path()).contains("only in the log"));
        reopen();
        QCOMPARE(search(u"log"_s), "only in the log"_L1);
        QCOMPARE(QDir(folder->path()).entryList({u"history*"_s}), QStringList());
    }

    void whatAnOlderReleaseHasStoredSinceIsMerged()
    {
        VERIFY_OK(say(sample, u"new"_s));
        VERIFY_OK(call(&History::saveNote, u"default"_s, u"猫は白い"_s));
        for (int round = 0; round < 2; ++round) {
            history.reset();
            writeFile(path(), readFile(sourcePath(u"tests/fixtures/history-1.sqlite"_s)));
            reopen();
            QCOMPARE(recalled(sample, 8192).simplified(), u"new ok この猫はタマ 覚えました。"_s);
            QCOMPARE(search(u"猫"_s), u"猫の名前はタマ|猫は白い"_s);
        }
    }

    void notesCanBeEditedByHand()
    {
        VERIFY_OK(call(&History::saveNote, u"default"_s, u"猫はタマ"_s));
        const QString text = QString::fromUtf8(readFile(paths().notes()));
        for (const auto forms = savedForms(text); const QByteArray &content : forms) {
            writeFile(paths().notes(), content);
            VERIFY_OK(call(&History::saveNote, u"default"_s, u"猫は白い"_s));
            QCOMPARE(search(u"猫"_s), u"猫は白い|猫はタマ"_s);
        }
        writeFile(paths().notes(), text.toUtf8() + "{\"agent\": \n");
        VERIFY_CONTAINS(failureOf(call(&History::saveNote, u"default"_s, u"x"_s)), "notes.jsonl, line 2"_L1);
    }

    void aCopyOfTheNotesThatACrashLeftIsRemovedAtOnce()
    {
        const QString copy = temporaryStemFor(paths().notes()) + "a1"_L1;
        const QString anotherProgramsWrite = temporaryStemFor(paths().halt()) + "b2"_L1;
        writeFile(copy, "a note");
        writeFile(anotherProgramsWrite, "{");
        reopen();
        EVENTUALLY(!QFile::exists(copy));
        QVERIFY(QFile::exists(anotherProgramsWrite));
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
