#include "routes/conversationroutes.h"

#include "access/authority.h"
#include "assistant/assistant.h"
#include "protocol/json.h"

namespace mimamori {
namespace {

using http::Method;
using http::Request;
using http::Responder;
using http::Response;

void keepSessionAlive(Conversations &conversations, const SessionRef &session, const Request &request,
                      const Responder &responder)
{
    const auto ttl = parseKeepAlive(request.body);
    if (!ttl)
        return responder.fail(ttl.error());
    conversations.keepAlive(session, *ttl, [session, responder](const Result<SessionLease> &lease) {
        if (!lease)
            return responder.fail(lease.error());
        responder.send(Response::of(QJsonObject{{u"session_id"_s, session.id},
                                                {u"ttl_s"_s, toSeconds(lease->ttl)},
                                                {u"expires_at"_s, toRfc3339(lease->expiresAt)}}));
    });
}

void cancelTurns(Conversations &conversations, const SessionRef &session, const Request &request,
                 const Responder &responder)
{
    const auto body = request.body.isEmpty() ? Result(QJsonObject()) : parseJsonObject(request.body);
    if (!body)
        return responder.fail(body.error());
    const QJsonValue requestId = (*body)["request_id"_L1];
    if (!requestId.isUndefined() && !requestId.isNull() && requestId.toString().isEmpty())
        return responder.fail(
            invalidField(u"request_id"_s, u"that of a question, or left out to cancel them all"_s));
    conversations.cancel(session, requestId.toString(), [responder](const Result<int> &count) {
        responder.send(count ? Response::of(QJsonObject{{u"cancelled"_s, *count}})
                             : Response::of(count.error()));
    });
}

void sendHistory(Conversations &conversations, const SessionRef &session, const Request &request,
                 const Responder &responder)
{
    const QString last = request.parameter("last"_L1);
    if (!last.isEmpty() && last.toInt() < 1)
        return responder.fail(invalidField(u"last"_s, u"a whole number, 1 or more"_s));
    conversations.serializeHistory(session, last.isEmpty() ? std::nullopt : std::optional(last.toInt()),
                                   [responder](const Result<QByteArray> &json) {
                                       responder.send(json ? Response{*json} : Response::of(json.error()));
                                   });
}

void confirm(const Responder &responder, const Result<> &result)
{
    responder.send(result ? Response::of(QJsonObject()) : Response::of(result.error()));
}

void eraseSession(Conversations &conversations, const SessionRef &session, const Request &,
                  const Responder &responder)
{
    conversations.erase(session, [responder](const Result<> &erased) { confirm(responder, erased); });
}

void answerApproval(Conversations &conversations, const SessionRef &session, const Request &request,
                    const Responder &responder)
{
    const auto body = parseJsonObject(request.body);
    if (!body)
        return responder.fail(body.error());
    const QJsonValue approve = (*body)["approve"_L1];
    if (!approve.isBool())
        return responder.fail(invalidField(u"approve"_s, u"true or false"_s));
    const QString approver = wireName(*request.role) + u':' + session.id;
    conversations.answerPrompt(
        session,
        [&](Prompts &prompts) {
            return prompts.decide(request.arguments.value(1), approve.toBool(), approver);
        },
        {ErrorCode::UnknownApproval,
         u"This session awaits no such approval: it was answered already, has expired, or is another session's. This answer changed nothing."_s},
        std::bind_front(confirm, responder));
}

void answerQuestion(Conversations &conversations, const SessionRef &session, const Request &request,
                    const Responder &responder)
{
    const auto body = parseJsonObject(request.body);
    if (!body)
        return responder.fail(body.error());
    const QString answer = (*body)["answer"_L1].toString();
    if (!(*body)["answer"_L1].isNull() && (answer.trimmed().isEmpty() || !answer.isValidUtf16()))
        return responder.fail(
            invalidField(u"answer"_s, u"a string of whole characters, or null to give none"_s));
    conversations.answerPrompt(
        session, [&](Prompts &prompts) { return prompts.answer(request.arguments.value(1), answer); },
        {ErrorCode::UnknownQuestion,
         u"This session awaits no such answer: it was given already, or is too late. Send it as a message."_s},
        std::bind_front(confirm, responder));
}

} // namespace

void addConversationRoutes(http::Server &server, Assistant &assistant)
{
    const auto route = [&](Method method, const QString &rest, QLatin1StringView operation, auto handle) {
        server.route(method, "/session/<arg>"_L1 + rest, operation,
                     [&assistant, handle](const Request &request, const Responder &responder) {
                         const auto id = parseUuid(request.arguments.value(0));
                         id ? handle(assistant.conversations(), {toString(*id), request.deviceId}, request,
                                     responder)
                            : responder.fail(unknownSession());
                     });
    };
    route(Method::Post, u"/keepalive"_s, operation::keepAlive, keepSessionAlive);
    route(Method::Post, u"/cancel"_s, operation::cancel, cancelTurns);
    route(Method::Get, u"/history"_s, operation::history, sendHistory);
    route(Method::Post, u"/approvals/<arg>"_s, operation::approve, answerApproval);
    route(Method::Post, u"/questions/<arg>"_s, operation::answer, answerQuestion);
    route(Method::Delete, {}, operation::deleteSession, eraseSession);
}

} // namespace mimamori
