// What servers stream to the Brain and to its clients.

#include "fuzz/oracle.h"
#include "fuzz/targets.h"
#include "protocol/text.h"
#include "providers/answerreader.h"
#include "providers/responseframer.h"

#include <QSet>

namespace mimamori::fuzz {
namespace {

QList<ServerEvent> readEvents(const QByteArrayList &pieces)
{
    EventStreamReader reader;
    QList<ServerEvent> events;
    for (const QByteArray &piece : pieces) {
        reader.append(piece);
        while (const auto event = reader.next())
            events.append(*event);
    }
    return events;
}

struct Received
{
    int status = 0;
    QByteArray body;
    bool isWhole = false;
    bool isMalformed = false;

    bool operator==(const Received &) const = default;
};

Received readResponse(const QByteArrayList &pieces)
{
    ResponseFramer framer;
    QByteArray body;
    for (const QByteArray &piece : pieces)
        body += framer.read(piece);
    framer.close();
    return {framer.status(), body, framer.isWhole(), framer.isMalformed()};
}

QByteArray inChunks(const QByteArrayList &pieces)
{
    QByteArray chunks;
    for (const QByteArray &piece : pieces)
        chunks += QByteArray::number(piece.size(), 16) + "\r\n" + piece + "\r\n";
    return chunks;
}

struct Streamed
{
    QString text;
    std::optional<Result<Completion>> outcome;

    bool operator==(const Streamed &) const = default;
};

/// Also clears the ids, since those that are made up differ each time.
void expectWellFormed(Completion &completion, const CompletionRequest &request, const QString &streamed)
{
    expect(completion.text == streamed, "the answer is the text that was streamed");
    expect(completion.toolUses.isEmpty() == (completion.stopReason != StopReason::ToolUse),
           "tools are called only by a whole message");
    expect(request.allowsParallelCalls || completion.toolUses.size() <= 1, "one call, where one is allowed");
    QSet<QString> ids{QString()};
    for (ToolUse &use : completion.toolUses)
        ids.insert(std::exchange(use.id, {}));
    expect(ids.size() == completion.toolUses.size() + 1, "each call has an id of its own");
}

Streamed readAnswer(const QByteArrayList &pieces, const Dialect &dialect, const CompletionRequest &request)
{
    static const Endpoint endpoint{u"fuzzed"_s, {.url = QUrl(u"http://127.0.0.1:1"_s)}, QByteArray()};
    AnswerReader reader(endpoint, dialect, request);
    Streamed streamed;
    for (const QByteArray &piece : pieces) {
        reader.append(piece);
        while (auto step = reader.next()) {
            streamed.text += step->text;
            if (!step->outcome)
                continue;
            if (*step->outcome)
                expectWellFormed(**step->outcome, request, streamed.text);
            return {streamed.text, step->outcome};
        }
    }
    return streamed;
}

} // namespace

void checkEvents(const QByteArray &bytes)
{
    const QList<ServerEvent> events = expectSameHoweverSplit(bytes, readEvents);
    if (!bytes.startsWith(utf8Bom))
        expect(readEvents({utf8Bom.toByteArray(), bytes}) == events, "a BOM costs no event");
    if (bytes.contains('\r'))
        return;
    expect(readEvents({QByteArray(bytes).replace('\n', "\r\n")}) == events, "CRLF reads as LF");
    for (const ServerEvent &event : events) {
        expect(event.data.contains('\n') || readEvents({serialize(event)}) == QList{event},
               "an event that was read can be written and read again");
    }
}

void checkResponse(const QByteArray &bytes)
{
    const Received received = expectSameHoweverSplit(bytes, readResponse);
    expect(received.body.size() <= bytes.size() && (!received.isWhole || received.status >= 200),
           "a whole response has a final status");
    const QByteArray interim = "HTTP/1.1 100 Continue\r\nContent-Length: 0\r\n\r\n";
    expect(readResponse({interim, bytes}) == received, "an interim response changes nothing");

    const QByteArray head = "HTTP/1.1 200 OK\r\n";
    const QByteArray counted =
        head + "Content-Length: " + QByteArray::number(bytes.size()) + "\r\n\r\n" + bytes;
    const QByteArray chunked =
        head + "Transfer-Encoding: chunked\r\n\r\n" + inChunks(splitsOf(bytes).constLast()) + "0\r\n";
    for (const QByteArray &response : {counted, chunked}) {
        expect(readResponse({response + "\r\nmore"}) == Received{200, bytes, true},
               "any body arrives as it is");
        expect(!readResponse({response.chopped(1)}).isWhole, "a response that is cut short is not whole");
    }
}

void checkAnswer(const QByteArray &bytes)
{
    const bool isForced = bytes.size() % 4 == 0;
    const CompletionRequest request{.mustCallTool = isForced, .allowsParallelCalls = !isForced};
    for (const Dialect *dialect : {&ollamaDialect(), &openAiDialect(), &anthropicDialect()}) {
        const Streamed streamed = expectSameHoweverSplit(
            bytes, [&](const QByteArrayList &pieces) { return readAnswer(pieces, *dialect, request); });
        if (!streamed.outcome || *streamed.outcome)
            continue;
        const Error &error = streamed.outcome->error();
        expect(error.message.contains("\"fuzzed\""_L1), "an error names the provider");
        expect(!error.message.contains("SECRET"_L1), "an error does not quote the server");
    }
}

} // namespace mimamori::fuzz
