#include "runtime/runtime.h"
#include "support/childprocess.h"
#include "support/testing.h"

#include <QDir>
#include <QRegularExpression>

using namespace mimamori;
using namespace mimamori::test;

namespace {

/// Every capability at once, each of which does as the test says.
class World : public ProviderSource,
              public Provider,
              public ToolSource,
              public MemorySource,
              public Observer,
              public Transcript,
              public std::enable_shared_from_this<World>
{
public:
    struct Request
    {
        CompletionRequest content;
        Cancellation cancellation;
        TextSink sink;
        Callback<Completion> done;
    };

    Capabilities with(const Agent &agent)
    {
        const auto self = shared_from_this();
        return {.agents = {agent}, .providers = self, .memory = self, .tools = self, .observer = self};
    }

    Result<std::shared_ptr<Provider>> providerFor(const Agent &, const Caller &) override
    {
        return std::shared_ptr<Provider>(shared_from_this());
    }
    void describe(const Cancellation &, const Callback<ProviderCapabilities> &done) override
    {
        done(capabilities);
    }
    void complete(const CompletionRequest &request, const Cancellation &cancellation, const TextSink &sink,
                  const Callback<Completion> &done) override
    {
        requests.append({request, cancellation, sink, done});
    }
    QList<Tool> toolsFor(const Agent &, const Caller &, const std::shared_ptr<Memory> &) override
    {
        const auto run = [this](const QJsonObject &, const Cancellation &, const Callback<QString> &done) {
            ++runs;
            done(u"ran"_s);
        };
        return {{{u"lights"_s}, run}, {{u"door"_s}, run, Tool::Reach::Acts, false}};
    }
    std::shared_ptr<Memory> memoryFor(const Agent &) override
    {
        ++memoriesBuilt;
        return nullptr;
    }
    void callIntended(const Call &, const Callback<> &noted) override
    {
        whileNoting();
        noted(noteOutcome);
    }
    void recall(int, const Callback<Recollection> &done) override { done(past); }
    void commit(const Entry &entry, const Callback<> &done) override
    {
        entries.append(entry);
        done(entries.size() == failingCommit ? Error{ErrorCode::StorageFailed} : Result<>());
    }

    ProviderCapabilities capabilities{.toolCalling = true, .streaming = true, .contextTokens = 1000};
    QList<Request> requests;
    int runs = 0;
    int memoriesBuilt = 0;
    std::function<void()> whileNoting = [] { };
    Result<> noteOutcome;
    Recollection past;
    QList<Entry> entries;
    int failingCommit = 0;
};

Message said(Speaker speaker, const QString &text)
{
    return {speaker, {text}};
}

Completion calling(const QString &tool, const QJsonValue &input = QJsonObject())
{
    return {.toolUses = {{u"1"_s, tool, input}}, .stopReason = StopReason::ToolUse};
}

} // namespace

class RuntimeTest : public QObject
{
    Q_OBJECT

    Agent agent;
    std::shared_ptr<World> world;
    std::unique_ptr<Runtime> runtime;
    QString streamed;
    QList<Result<TurnResult>> results;

    Turn *run(const QString &message = u"Hi"_s, TurnOptions options = {.isDryRun = false})
    {
        options.transcript = world;
        Turn *turn = runtime->runTurn(agent.name, message, options);
        connect(turn, &Turn::textArrived, this, [this](const QString &piece) { streamed += piece; });
        connect(turn, &Turn::finished, this,
                [this](const Result<TurnResult> &result) { results.append(result); });
        QCoreApplication::processEvents();
        return turn;
    }
    void answer(const Result<Completion> &completion)
    {
        Callback<Completion>(world->requests.last().done)(completion);
    }
    const CompletionRequest &lastRequest() const { return world->requests.constLast().content; }
    /// Of one call to this tool, after which the model has no more to say.
    QString outcomeOfCalling(const QString &tool, const QJsonValue &input = QJsonObject())
    {
        answer(calling(tool, input));
        if (results.isEmpty())
            answer(Completion{u"Done"_s});
        return wireName(results.takeLast()->toolCalls.constFirst().outcome);
    }
    /// Each turn takes 58 tokens, as the runtime guesses.
    void rememberTurns(int count)
    {
        for (int turn = 0; turn < count; ++turn)
            world->past.messages << said(Speaker::User, QString::number(turn).leftJustified(100))
                                 << said(Speaker::Assistant, QString(100, u'a'));
    }

private Q_SLOTS:
    void init()
    {
        agent = {.name = u"a"_s, .systemPrompt = u"Be kind."_s, .grants = {{u"lights"_s, Grant::Allow}}};
        world = std::make_shared<World>();
        runtime = std::make_unique<Runtime>(world->with(agent));
        streamed.clear();
        results.clear();
    }

    void itNamesNoConcreteProviderStoreOrTool()
    {
        static const QRegularExpression concrete(
            u"ollama|openai|anthropic|llama|sql|http|network|memory_s|QProcess|QFile|qgetenv|qEnvironment"
            "|#include \"(?!runtime/|protocol/|\\w+\\.moc)"_s,
            QRegularExpression::CaseInsensitiveOption);
        const QFileInfoList files =
            QDir(sourcePath(u"brain/runtime"_s)).entryInfoList({u"*.h"_s, u"*.cpp"_s});
        QVERIFY(files.size() > 10);
        for (const QFileInfo &file : files)
            QCOMPARE(file.fileName()
                         + concrete.match(QString::fromUtf8(readFile(file.filePath()))).captured(),
                     file.fileName());
    }

    void theExampleEmbedsIt()
    {
        const Finished example =
            runToEnd(programPath(u"mimamori-example-embed"_s), {u"step on no pets"_s}, {});
        QCOMPARE(example.output, "pets no on step\n"_L1);
        QCOMPARE(example.exitCode, 0);
    }

    void theStepsOfATurnAddUp()
    {
        run();
        QCOMPARE(lastRequest().system, "Be kind."_L1);
        QCOMPARE(lastRequest().tools, QList<ToolSpec>{{u"lights"_s}});
        world->requests.last().sink(u"One mo"_s);
        answer(Completion{u"One moment."_s, calling(u"lights"_s).toolUses, StopReason::ToolUse, {10, 3}});
        QCOMPARE(lastRequest().messages.last().all<ToolResult>(),
                 QList<ToolResult>({{u"1"_s, u"lights"_s, u"ran"_s}}));
        answer(Completion{.text = u"On."_s, .usage = {20, 2}}); // As from a provider that cannot stream.

        QCOMPARE(results.size(), 1);
        QCOMPARE(results[0]->text, "One moment.\n\nOn."_L1);
        QCOMPARE(streamed, results[0]->text);
        QCOMPARE(results[0]->usage, TokenUsage({30, 5}));
        QCOMPARE(results[0]->stopReason, StopReason::End);
    }

    void aFailedCommitStopsWhatWouldFollowIt_data()
    {
        QTest::addColumn<int>("commit");
        QTest::addColumn<int>("requests");
        QTest::addColumn<int>("runs");
        QTest::newRow("the question, before its request") << 1 << 0 << 0;
        QTest::newRow("the call, before it runs") << 2 << 1 << 0;
        QTest::newRow("the result, before its request") << 3 << 1 << 1;
        QTest::newRow("the answer, before it is reported") << 4 << 2 << 1;
    }
    void aFailedCommitStopsWhatWouldFollowIt()
    {
        QFETCH(int, commit);
        world->failingCommit = commit;
        run();
        for (const Completion &next : {calling(u"lights"_s), Completion{u"On."_s}}) {
            if (results.isEmpty())
                answer(next);
        }
        QCOMPARE(codeOf(results.value(0)), "storage_failed"_L1);
        QTEST(int(world->requests.size()), "requests");
        QTEST(world->runs, "runs");
    }

    void whatTheProviderLacksIsRefusedAndNotStored()
    {
        world->capabilities.outputTokens = 100;
        run(u"Hi"_s, {.images = {{u"image/png"_s, "AAAA"}}, .isDryRun = false});
        run(u"Hi"_s, {.responseSchema = QJsonObject(), .isDryRun = false});
        run(u"Hi"_s, {.maxOutputTokens = 101, .isDryRun = false});
        world->capabilities.toolCalling = false;
        run();
        QStringList refusals;
        for (const Result<TurnResult> &result : std::as_const(results))
            refusals << codeOf(result) + u' ' + result.error().subject;
        QCOMPARE(refusals.join(u','),
                 "unsupported_capability vision,unsupported_capability structured_output,"
                 "unsupported_capability output_tokens,unsupported_capability tool_calling"_L1);
        QCOMPARE(world->requests.size() + world->entries.size(), 0);
    }

    void theRootHandleEndsEveryTurnOnceWhateverTheProviderDoes()
    {
        run();
        world->requests.last().sink(u"So far"_s);
        run();
        runtime->abortAll();
        for (const World::Request &request : std::as_const(world->requests)) {
            QVERIFY(request.cancellation.isCancelled());
            request.sink(u"late"_s);
            request.done(calling(u"lights"_s));
        }
        QCOMPARE(results.size(), 2);
        QCOMPARE(results[0]->stopReason, StopReason::Aborted);
        QCOMPARE(results[0]->text, "So far"_L1);
        QCOMPARE(streamed, "So far"_L1);
        QCOMPARE(world->runs, 0);
        run();
        QVERIFY(!world->requests.last().cancellation.isCancelled());
    }

    void anAnswerThatNeverEndsIsCut()
    {
        run();
        while (results.isEmpty())
            world->requests.last().sink(QString(100'000, u'a'));
        QCOMPARE(results[0]->stopReason, StopReason::MaxTokens);
        QVERIFY(world->requests.last().cancellation.isCancelled());
    }

    void aTurnKeepsItsGenerationAndAnAgentItsMemory()
    {
        run();
        run();
        QCOMPARE(world->memoriesBuilt, 1);
        agent.systemPrompt = u"Be brief."_s;
        runtime->reload(world->with(agent));
        answer(calling(u"lights"_s));
        QCOMPARE(lastRequest().system, "Be kind."_L1);
        run();
        QCOMPARE(lastRequest().system, "Be brief."_L1);
        QCOMPARE(world->memoriesBuilt, 2);
    }

    void theWindowIsCutBetweenTurnsAndLeavesRoomForTheAnswer()
    {
        rememberTurns(12);
        run();
        QCOMPARE(lastRequest().messages.size(), 25);
        rememberTurns(1); // Now over three quarters of the context.
        run();
        QCOMPARE(lastRequest().messages.size(), 19);
        QCOMPARE(lastRequest().messages.first().text().trimmed(), "4"_L1);
        run(u"Hi"_s, {.maxOutputTokens = 500, .isDryRun = false});
        QCOMPARE(lastRequest().messages.size(), 13);
    }

    void theProvidersOwnCountCorrectsTheGuess()
    {
        rememberTurns(5);
        run();
        answer(Completion{.text = u"Hello"_s, .usage = {900, 1}});
        QCOMPARE(qRound(world->entries.last().fit.tokenScale), 3);
        world->past.tokenScale = world->entries.last().fit.tokenScale;
        run();
        QCOMPARE(lastRequest().messages.size(), 7);
    }

    void aRequestThatProvesTooLongIsCutFurtherOnRecord()
    {
        rememberTurns(5);
        run();
        while (results.isEmpty()) {
            const qsizetype before = lastRequest().messages.size();
            QVERIFY(world->entries.last().request == lastRequest());
            answer(Error{ErrorCode::ContextExceeded});
            QVERIFY(!results.isEmpty() || lastRequest().messages.size() < before);
        }
        QCOMPARE(lastRequest().messages, QList{said(Speaker::User, u"Hi"_s)});
        QCOMPARE(codeOf(results[0]), "context_length_exceeded"_L1);
    }

    void anOverflowInTheMiddleOfAnAnswerIsNotAskedAgain()
    {
        rememberTurns(5);
        run();
        world->requests.last().sink(u"Half an ans"_s);
        answer(Error{ErrorCode::ContextExceeded});
        QCOMPARE(world->requests.size(), 1);
        QCOMPARE(codeOf(results.value(0)), "context_length_exceeded"_L1);
    }

    void anOverflowOrOneOddMessageDoesNotShrinkLaterWindows()
    {
        world->capabilities.contextTokens = 131'072; // As a provider may claim of a model that is not loaded.
        rememberTurns(5);
        run();
        answer(Error{ErrorCode::ContextExceeded});
        answer(Completion{u"Hello"_s});
        QCOMPARE(world->entries.last().fit.tokenScale, 1);

        world->past = {.tokenScale = 70};
        run();
        answer(Completion{.text = u"Hello"_s, .usage = {30, 1}});
        QVERIFY(world->entries.last().fit.tokenScale < 4);
    }

    void aFailureAfterACallSaysThatItRan()
    {
        run();
        answer(calling(u"door"_s));
        answer(calling(u"lights"_s));
        answer(Error{ErrorCode::ProviderFailed});
        VERIFY_CONTAINS(results.value(0).error().message, "may repeat their effects: lights."_L1);
    }

    void aMessageLongerThanTheContextNeverLeaves()
    {
        run(QString(5000, u'a'));
        QCOMPARE(codeOf(results.value(0)), "context_length_exceeded"_L1);
        QCOMPARE(world->requests.size() + world->entries.size(), 0);
    }

    void anotherAgentsImagesAndCallsAreShownAsNotes()
    {
        world->past.messages = {{Speaker::User, {Image{u"image/png"_s, "AAAA"}}},
                                {Speaker::Assistant, {calling(u"lights"_s).toolUses.first()}}};
        agent.grants.clear();
        runtime->reload(world->with(agent));
        run();
        QStringList texts;
        for (const Message &message : lastRequest().messages)
            texts << message.text();
        VERIFY_CONTAINS(
            texts.join(u'|'),
            QRegularExpression(u"cannot see.*Called the tool lights.*this call ran is unknown.*Hi$"_s));
    }

    void onlyAGrantedToolWithAnObjectRuns()
    {
        for (const QString &name : {u"door"_s, u"Lights"_s, u"lights "_s, u"nothing"_s}) {
            run();
            QCOMPARE(outcomeOfCalling(name), "denied"_L1);
        }
        for (const QJsonValue &input :
             {QJsonValue(u"{"_s), QJsonValue(QJsonArray()), QJsonValue(1), QJsonValue()}) {
            run();
            QCOMPARE(outcomeOfCalling(u"lights"_s, input), "denied"_L1);
        }
        QCOMPARE(world->runs, 0);
    }

    void thePolicyIsCheckedAgainAtTheLastMoment_data()
    {
        QTest::addColumn<QString>("outcome");
        QTest::newRow("nothing") << "done";
        QTest::newRow("withdrawn") << "denied";
        QTest::newRow("made to ask") << "denied";
        QTest::newRow("agent removed") << "denied";
        QTest::newRow("halted") << "denied";
        QTest::newRow("not noted") << "denied";
        QTest::newRow("aborted") << "cancelled";
    }
    void thePolicyIsCheckedAgainAtTheLastMoment()
    {
        QFETCH(QString, outcome);
        agent.grants = {{u"door"_s, Grant::Allow}};
        runtime->reload(world->with(agent));
        const QMap<QByteArray, std::function<void()>> events{
            {"nothing", [] {}},
            {"withdrawn", [&] { runtime->reload(world->with({agent.name})); }},
            {"made to ask",
             [&] { runtime->reload(world->with({agent.name, {}, {{u"door"_s, Grant::Ask}}})); }},
            {"agent removed", [&] { runtime->reload(world->with({u"b"_s, {}, agent.grants})); }},
            {"halted", [&] { runtime->setHalted(true); }},
            {"not noted", [&] { world->noteOutcome = Error{ErrorCode::StorageFailed}; }},
            {"aborted", [&] { runtime->abortAll(); }},
        };
        world->whileNoting = events.value(QTest::currentDataTag());
        run();
        QCOMPARE(outcomeOfCalling(u"door"_s), outcome);
        QCOMPARE(world->runs, outcome == "done"_L1 ? 1 : 0);
    }

    void aGrantThatCameAfterTheTurnBeganIsNotItsOwn()
    {
        run();
        agent.grants.insert(u"door"_s, Grant::Allow);
        runtime->reload(world->with(agent));
        QCOMPARE(outcomeOfCalling(u"door"_s), "denied"_L1);
    }

    void stepsAndCallsAreBounded()
    {
        run();
        while (results.isEmpty())
            answer(calling(u"lights"_s));
        QCOMPARE(world->requests.size(), agent.maxSteps);
        QCOMPARE(std::exchange(world->runs, 0), agent.maxSteps - 1);
        QCOMPARE(results.takeLast()->stopReason, StopReason::ToolUse);
        QCOMPARE(world->entries.last().messages.last().speaker, Speaker::Tool);

        run();
        answer(Completion{.toolUses = QList<ToolUse>(20, calling(u"lights"_s).toolUses.first())});
        QCOMPARE(world->runs, 16);
        QCOMPARE(lastRequest().messages.last().blocks.size(), 16);
    }

    void aCallInAMessageThatWasCutShortDoesNotRun()
    {
        for (const StopReason reason : {StopReason::MaxTokens, StopReason::Refusal}) {
            results.clear();
            run();
            answer(Completion{.toolUses = calling(u"lights"_s).toolUses, .stopReason = reason});
            QCOMPARE(world->runs, 0);
            QCOMPARE(results.value(0)->stopReason, reason);
        }
    }

    void aRelayedRequestRunsNoneOfTheAgentsTools()
    {
        const Turn *turn = runtime->relay(
            agent.name, {.system = u"Be brief."_s, .messages = {said(Speaker::User, u"Hi"_s)}});
        connect(turn, &Turn::finished, this,
                [this](const Result<TurnResult> &result) { results.append(result); });
        EVENTUALLY(!world->requests.isEmpty());
        QCOMPARE(lastRequest().system, "Be kind.\n\nBe brief."_L1);
        QVERIFY(lastRequest().tools.isEmpty());
        answer(calling(u"lights"_s));
        QCOMPARE(results.value(0)->toolUses, calling(u"lights"_s).toolUses);
        QCOMPARE(world->runs, 0);
    }
};

QTEST_GUILESS_MAIN(RuntimeTest)
#include "tst_runtime.moc"
