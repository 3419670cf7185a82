#include "routes/conversationroutes.h"

#include "access/authority.h"
#include "assistant/assistant.h"
#include "protocol/eventstream.h"
#include "protocol/json.h"
#include "routes/answerstream.h"
#include "routes/bodyparser.h"

namespace mimamori {
namespace {

using http::Method;
using http::Request;
using http::Responder;
using http::Response;

QByteArray deltaEvent(const QString &text)
{
    return serialize(ServerEvent{answerEvent::delta, toCompactJson({{u"text"_s, text}})});
}

void streamTo(const Responder &responder, Inquiry *inquiry)
{
    auto *stream = new AnswerStream(responder, deltaEvent, inquiry);
    const auto textLength = std::make_shared<qsizetype>(0);
    const auto sendText = [stream, textLength](const QString &piece) {
        *textLength += piece.size();
        stream->sendText(piece);
    };
    const auto sendApproval = [stream](const Approval &approval) {
        stream->send(serialize(ServerEvent{answerEvent::approval, serialize(approval)}));
    };
    QObject::connect(inquiry, &Inquiry::textArrived, stream, sendText);
    QObject::connect(inquiry->approvals().get(), &Approvals::requested, stream, sendApproval);
    QObject::connect(inquiry, &Inquiry::finished, stream, [=](const Result<TurnReply> &reply) {
        if (!reply)
            return stream->fail(reply.error(),
                                serialize(ServerEvent{answerEvent::error, Response::of(reply.error()).body}));
        sendText(reply->answer.mid(*textLength)); // All of it in a replay.
        stream->end(serialize(ServerEvent{answerEvent::done, serialize(*reply)}));
    });
    responder.keepOpen([inquiry, stream] {
        stream->deleteLater();
        inquiry->leave(Inquiry::Listener::Streams);
    });

    // One who joins a turn under way catches up.
    inquiry->join(Inquiry::Listener::Streams);
    sendText(inquiry->textSoFar());
    if (const auto &approval = inquiry->approvals()->open())
        sendApproval(*approval);
}

void replyTo(const Responder &responder, Inquiry *inquiry)
{
    inquiry->join(Inquiry::Listener::Waits);
    QObject::connect(inquiry, &Inquiry::finished, inquiry,
                     [responder](const Result<TurnReply> &reply) { responder.answer(reply); });
    responder.keepOpen([inquiry] { inquiry->leave(Inquiry::Listener::Waits); });
}

void addAskRoute(http::Server &server, Assistant &assistant)
{
    const auto parse = [](const QByteArray &body) -> Result<DigestedQuestion> {
        const auto question = parseQuestion(body);
        return question ? Result(DigestedQuestion::of(*question)) : question.error();
    };
    server.routeLarge(
        askPath, operation::ask, assistant.limits().maxBodyBytes,
        [&assistant, parse, parser = std::make_shared<BodyParser>(assistant.memory())](
            const Request &request, const Responder &responder) {
            parser->read(request.body, responder, parse,
                         [&assistant, responder](const DigestedQuestion &asked, const MemoryClaim &claim) {
                             const auto inquiry = assistant.conversations().ask(asked, claim);
                             if (!inquiry)
                                 return responder.fail(inquiry.error());
                             asked.question.stream ? streamTo(responder, *inquiry)
                                                   : replyTo(responder, *inquiry);
                         });
        });
}

void keepSessionAlive(Conversations &conversations, const QUuid &id, const Request &request,
                      const Responder &responder)
{
    const auto ttl = parseKeepAlive(request.body);
    if (!ttl)
        return responder.fail(ttl.error());
    conversations.keepAlive(id, *ttl, [id, responder](const Result<SessionLease> &lease) {
        if (!lease)
            return responder.fail(lease.error());
        responder.send(Response::of(QJsonObject{{u"session_id"_s, toString(id)},
                                                {u"ttl_s"_s, toSeconds(lease->ttl)},
                                                {u"expires_at"_s, toRfc3339(lease->expiresAt)}}));
    });
}

void cancelTurns(Conversations &conversations, const QUuid &id, const Request &request,
                 const Responder &responder)
{
    const auto body = request.body.isEmpty() ? Result(QJsonObject()) : parseJsonObject(request.body);
    if (!body)
        return responder.fail(body.error());
    const QJsonValue requestId = (*body)["request_id"_L1];
    if (!requestId.isUndefined() && !requestId.isNull() && requestId.toString().isEmpty())
        return responder.fail(
            invalidField(u"request_id"_s, u"that of a question, or left out to cancel them all"_s));
    conversations.cancel(id, requestId.toString(), [responder](const Result<int> &count) {
        responder.send(count ? Response::of(QJsonObject{{u"cancelled"_s, *count}})
                             : Response::of(count.error()));
    });
}

void sendHistory(Conversations &conversations, const QUuid &id, const Request &request,
                 const Responder &responder)
{
    const QString last = request.parameter("last"_L1);
    if (!last.isEmpty() && last.toInt() < 1)
        return responder.fail(invalidField(u"last"_s, u"a whole number, 1 or more"_s));
    conversations.serializeHistory(id, last.isEmpty() ? std::nullopt : std::optional(last.toInt()),
                                   [responder](const Result<QByteArray> &json) {
                                       responder.send(json ? Response{*json} : Response::of(json.error()));
                                   });
}

void confirm(const Responder &responder, const Result<> &result)
{
    responder.send(result ? Response::of(QJsonObject()) : Response::of(result.error()));
}

void eraseSession(Conversations &conversations, const QUuid &id, const Request &, const Responder &responder)
{
    conversations.erase(id, [responder](const Result<> &erased) { confirm(responder, erased); });
}

void answerApproval(Conversations &conversations, const QUuid &id, const Request &request,
                    const Responder &responder)
{
    const auto body = parseJsonObject(request.body);
    if (!body)
        return responder.fail(body.error());
    const QJsonValue approve = (*body)["approve"_L1];
    if (!approve.isBool())
        return responder.fail(invalidField(u"approve"_s, u"true or false"_s));
    const QString approver = wireName(*request.role) + u':' + toString(id);
    confirm(responder,
            conversations.answerApproval(id, request.arguments.value(1), approve.toBool(), approver));
}

} // namespace

void addConversationRoutes(http::Server &server, Assistant &assistant)
{
    addAskRoute(server, assistant);
    const auto route = [&](Method method, const QString &rest, QLatin1StringView operation, auto handle) {
        server.route(method, "/session/<arg>"_L1 + rest, operation,
                     [&assistant, handle](const Request &request, const Responder &responder) {
                         const auto id = parseUuid(request.arguments.value(0));
                         id ? handle(assistant.conversations(), *id, request, responder)
                            : responder.fail(unknownSession());
                     });
    };
    route(Method::Post, u"/keepalive"_s, operation::keepAlive, keepSessionAlive);
    route(Method::Post, u"/cancel"_s, operation::cancel, cancelTurns);
    route(Method::Get, u"/history"_s, operation::history, sendHistory);
    route(Method::Post, u"/approvals/<arg>"_s, operation::approve, answerApproval);
    route(Method::Delete, {}, operation::deleteSession, eraseSession);
}

} // namespace mimamori
