// What clients send to the servers.

#include "fuzz/oracle.h"
#include "fuzz/targets.h"
#include "http/listener.h"
#include "http/router.h"
#include "liveness/monitor.h"
#include "openai/chatreply.h"
#include "protocol/action.h"
#include "protocol/conversation.h"
#include "protocol/json.h"
#include "protocol/overview.h"
#include "protocol/text.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace mimamori::fuzz {
namespace {

// Small, so that short inputs reach them.
constexpr qsizetype headLimit = 256;
constexpr qsizetype bodyLimit = 128;

struct Framed
{
    QByteArrayList requests; ///< Each written anew, with a Content-Length.
    std::optional<Error> refusal;

    bool operator==(const Framed &) const = default;
};

QByteArray rewritten(const http::RequestHead &head, const QByteArray &body)
{
    QByteArray text = head.method + ' ' + head.target + (head.isHttp10 ? " HTTP/1.0\n" : " HTTP/1.1\n");
    text += "Authorization: Bearer " + head.bearerToken + "\nOrigin: " + head.origin;
    text += "\nAccess-Control-Request-Headers: " + head.preflightHeaders;
    text += head.wantsClose ? "\nConnection: close" : "";
    text += head.expectsContinue ? "\nExpect: 100-continue" : "";
    return text + "\nContent-Length: " + QByteArray::number(body.size()) + "\n\n" + body;
}

Framed frame(const QByteArrayList &pieces, qsizetype maxHeadBytes)
{
    using Step = http::RequestFramer::Step;
    http::RequestFramer framer(maxHeadBytes, bodyLimit);
    Framed framed;
    for (const QByteArray &piece : pieces) {
        framer.append(piece);
        for (auto step = framer.advance(); step != Step::NeedMore; step = framer.advance()) {
            if (!step)
                return {framed.requests, step.error()};
            const QByteArray echoed = framer.head().origin + framer.head().preflightHeaders;
            expect(!echoed.contains('\r') && !echoed.contains('\n'), "what a response repeats is one line");
            expect(framer.keptBodyBytes() <= bodyLimit, "no body is over the limit");
            if (*step == Step::Complete)
                framed.requests.append(rewritten(framer.head(), framer.takeBody()));
        }
        expect(framer.keptBodyBytes() <= bodyLimit, "no more than the limit is buffered");
    }
    return framed;
}

/// A router with one route of each shape. Nobody connects to its listener.
class Routes : private http::RequestHandler
{
public:
    enum Route : std::size_t { Plain, WithBody, WithArguments };

    Routes()
    {
        expect(listener.listen(QHostAddress::LocalHost), "the listener opens");
        router.add(http::Method::Get, u"/health/live"_s, Plain);
        router.add(http::Method::Post, u"/runtime/heartbeat"_s, WithBody);
        router.add(http::Method::Post, u"/session/<arg>/approvals/<arg>"_s, WithArguments);
    }

    http::Listener listener{{}, *this};
    http::Router router{listener};

private:
    std::optional<Actor> identify(const QByteArray &) const override { return {}; }
    QByteArray commonHeaders(const http::RequestHead &) const override { return {}; }
    void handle(const http::RequestHead &, http::Request, const http::Responder &) override { }
};

/// The same object in other bytes: indented, in another order, and with a field that no release knows.
QByteArray respelled(QJsonObject object)
{
    object.insert(u"\tunknown"_s, QJsonArray{QJsonObject{{u"ui_kind"_s, 1}}});
    return QJsonDocument(object).toJson();
}

/// Qt's parser drops one at the start of a string unless it is escaped, so the spelling does matter there.
bool hasInnerBom(const QByteArray &json)
{
    return json.lastIndexOf(utf8Bom) > 0 || json.toLower().contains("\\ufeff");
}

void expectAsInObject(const Heartbeat &heartbeat, const QJsonObject &object)
{
    expect(parseTargetKey(object) == heartbeat.key && parseProcessId(object) == heartbeat.processId
               && heartbeat.protocolVersion == object["protocol_version"_L1].toInteger()
               && heartbeat.interval == fromSeconds(object["heartbeat_interval_s"_L1].toDouble())
               && heartbeat.expiry == fromSeconds(object["expiry_s"_L1].toDouble())
               && heartbeat.policy == InstancePolicy::parse(object["instance_policy"_L1].toString()),
           "the envelope is what Qt's parser finds in the body");
    for (const auto &[field, label] :
         {std::pair("commit"_L1, heartbeat.labels.commit), std::pair("version"_L1, heartbeat.labels.version),
          std::pair("host_name"_L1, heartbeat.labels.hostName)}) {
        expect(label == (heartbeat.ignored.contains(field) ? QString() : object[field].toString()),
               "a label is taken as it stands, or listed as ignored");
    }
}

void expectWatched(const Heartbeat &heartbeat)
{
    const LivenessLimits limits;
    Monitor monitor(limits, QUuid::createUuid(), {}, {});
    const auto reply = monitor.receive(heartbeat, {});
    expect(reply && *reply, "a first heartbeat is answered at once");
    const HeartbeatReply &terms = **reply;
    expect(terms.interval >= limits.intervalMin && terms.interval + limits.tolerance <= terms.expiry
               && terms.expiry <= limits.expiryMax,
           "the terms lie within the limits");
    const auto sent = parseJsonObject(serialize(terms));
    expect(sent && parseHeartbeatReply(*sent) == terms, "the UI can read the reply");

    const Status status{.unregistered = monitor.unregistered()};
    const auto object = parseJsonObject(serialize(status));
    const auto shown = object ? parseStatus(*object) : object.error();
    expect(shown && shown->unregistered.size() == 1 && shown->unregistered == status.unregistered,
           "no heartbeat spoils the status");
}

template <typename Parse>
void expectRoundTrip(const QByteArray &bytes, Parse parse)
{
    const auto value = parse(bytes);
    if (!value)
        return expectExplained(value.error(),
                               {ErrorCode::InvalidJson, ErrorCode::InvalidField, ErrorCode::BadReply});
    if (hasInnerBom(bytes))
        return;
    const QByteArray written = serialize(*value);
    const auto reread = parse(written);
    expect(reread && serialize(*reread) == written, "a message that was read can be written and read again");
}

template <typename Value>
auto fromBytes(Result<Value> (*parse)(const QJsonObject &))
{
    return [parse](const QByteArray &bytes) {
        const auto object = parseJsonObject(bytes);
        return object ? parse(*object) : object.error();
    };
}

} // namespace

void checkRequests(const QByteArray &bytes)
{
    const Framed framed =
        expectSameHoweverSplit(bytes, [](const QByteArrayList &pieces) { return frame(pieces, headLimit); });
    if (framed.refusal)
        expectExplained(*framed.refusal,
                        {ErrorCode::BadRequest, ErrorCode::HeadTooLarge, ErrorCode::BodyTooLarge});
    expect(frame({framed.requests.join()}, 2 * headLimit) == Framed{framed.requests},
           "requests that are written anew read the same");
}

void checkRouting(const QByteArray &bytes)
{
    const auto head = http::RequestHead::parse(bytes);
    if (!head)
        return;
    Routes routes;
    const QByteArray body = "GET /health/live HTTP/1.1\r\n\r\n" + bytes;
    if (const auto match = routes.router.match(head->method, head->target, body)) {
        expect(match->body == body, "a body reaches its route whole, and never passes for a request");
        expect((match->route == Routes::Plain) == (head->method != "POST"), "a route gets only its method");
    }
    const auto next = routes.router.match("POST", "/runtime/heartbeat", "{}");
    expect(next && next->route == Routes::WithBody && next->body == "{}", "no request spoils the next one");
    QCoreApplication::sendPostedEvents();
}

void checkHeartbeat(const QByteArray &bytes)
{
    const auto heartbeat = parseHeartbeat(bytes);
    const auto object = parseJsonObject(bytes);
    if (!object)
        return expect(heartbeat == object.error(), "what is not a JSON object is refused as such");
    // Qt 6.8 may find a name that ends in NUL under the name without it, depending on how it was spelt.
    if (hasInnerBom(bytes) || object->keys().join(QString()).contains(QChar::Null))
        return;
    expect(parseHeartbeat(respelled(*object)) == heartbeat, "the spelling of the JSON changes nothing");
    if (!heartbeat)
        return expectExplained(heartbeat.error(), {ErrorCode::InvalidField}, heartbeat.error().field);
    expectAsInObject(*heartbeat, *object);
    expectWatched(*heartbeat);

    Heartbeat understood = *heartbeat;
    understood.ignored.clear();
    // Less than a millisecond is read as none, which cannot be sent.
    understood.interval = std::max(understood.interval, 1ms);
    understood.expiry = std::max(understood.expiry, 1ms);
    auto reread = parseHeartbeat(serialize(understood));
    if (reread)
        reread->ignored.clear();
    expect(reread == understood, "a heartbeat that was read can be written and read again");
}

void checkCompletion(const QByteArray &bytes)
{
    const auto request = openai::parseChatRequest(bytes);
    if (!request)
        return expectExplained(request.error(), {ErrorCode::InvalidJson, ErrorCode::InvalidField,
                                                 ErrorCode::UnsupportedCapability});
    const CompletionRequest &completion = request->completion;
    expect(!completion.messages.isEmpty(), "a request has something to answer");
    expect(completion.maxOutputTokens.value_or(1) > 0, "an answer has room");
    expect(!completion.mustCallTool || !completion.tools.isEmpty(), "a forced call has a tool");
    const QJsonObject reply = openai::ChatReply(*request).whole({});
    expect(reply["model"_L1] == request->agent, "the reply names the model that was asked for");
}

void checkMessage(const QByteArray &bytes)
{
    expectRoundTrip(bytes, parseGoodbye);
    expectRoundTrip(bytes, parseQuestion);
    for (const ActionKind kind : allValues<ActionKind>())
        expectRoundTrip(bytes, [kind](const QByteArray &body) { return parseAction(kind, body); });
    expectRoundTrip(bytes, fromBytes(parseOverview));
    expectRoundTrip(bytes, fromBytes(parseTurnReply));
    expectRoundTrip(bytes, fromBytes(parseApproval));
}

} // namespace mimamori::fuzz
