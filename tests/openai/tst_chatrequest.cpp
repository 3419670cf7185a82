#include "openai/chatrequest.h"
#include "support/testing.h"

using namespace mimamori;
using namespace mimamori::test;
using openai::parseChatRequest;

/// The reader of POST /v1/chat/completions, with no server around it.
class ChatRequestTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aConversationWithAToolCallIsReadWhole()
    {
        const auto request = parseChatRequest(readFile(sourcePath(u"tests/fuzz/corpus/completion/tools"_s)));
        VERIFY_OK(request);
        QCOMPARE(request->agent, "default"_L1);
        QVERIFY(request->stream && request->includeUsage);
        const CompletionRequest &completion = request->completion;
        QCOMPARE(completion.system, "Be brief."_L1);
        QCOMPARE(completion.maxOutputTokens, 50);
        QCOMPARE(completion.tools.value(0).name, "weather"_L1);
        QCOMPARE(completion.messages.size(), 3);
        QCOMPARE(completion.messages[0].all<QString>(), QList{u"天気は？"_s});
        QCOMPARE(completion.messages[1].all<ToolUse>().value(0).input["city"_L1], "Kyoto"_L1);
        const ToolResult result = completion.messages[2].all<ToolResult>().value(0);
        QCOMPARE(result.name + u' ' + result.text, "weather sunny"_L1);
    }

    void aRefusalNamesItsField_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("no messages") << R"("messages": [])"_ba << "invalid_field messages";
        QTest::newRow("an unknown role")
            << R"("messages": [{"role": "chef", "content": "x"}])"_ba << "invalid_field messages[0].role";
        QTest::newRow("a word for a flag") << R"("stream": "yes")"_ba << "invalid_field stream";
        QTest::newRow("no room to answer") << R"("max_tokens": 0)"_ba << "invalid_field max_tokens";
        QTest::newRow("several answers") << R"("n": 2)"_ba << "unsupported_capability n";
    }
    void aRefusalNamesItsField()
    {
        QFETCH(QByteArray, fields);
        const auto request = parseChatRequest(
            R"({"model": "default", "messages": [{"role": "user", "content": "hi"}], )" + fields + '}');
        QVERIFY(!request);
        QTEST(QString(codeOf(request) + u' ' + request.error().field), "refusal");
    }
};

QTEST_GUILESS_MAIN(ChatRequestTest)
#include "tst_chatrequest.moc"
