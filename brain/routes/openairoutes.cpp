#include "routes/openairoutes.h"

#include "access/authority.h"
#include "assistant/assistant.h"
#include "openai/chatreply.h"
#include "platform/callbacks.h"
#include "protocol/eventstream.h"
#include "routes/answerstream.h"
#include "routes/bodyparser.h"

#include <QDateTime>
#include <QJsonArray>

namespace mimamori {
namespace {

using http::Method;
using http::Request;
using http::Responder;
using http::Response;
using openai::ChatReply;
using openai::ChatRequest;

/// As OpenAI's protocol can tell it, which has other names for the fields and no word for an answer that was
/// called off. That must not pass for a whole one.
Result<TurnResult> translate(const Result<TurnResult> &outcome, const Assistant &assistant)
{
    if (outcome && outcome->stopReason != StopReason::Aborted)
        return outcome;
    if (outcome) {
        const auto obstacle = assistant.obstacle();
        return obstacle && obstacle->code == ErrorCode::BrainStopping ? *obstacle : Runtime::haltedError();
    }
    static const QMap<QString, QString> fields{{u"agent"_s, u"model"_s},
                                               {u"images"_s, u"messages"_s},
                                               {u"max_output_tokens"_s, u"max_tokens"_s},
                                               {u"response_schema"_s, u"response_format"_s}};
    Error error = outcome.error();
    error.field = fields.value(error.field, error.field);
    return error;
}

void streamCompletionTo(const Responder &responder, Turn *turn, const ChatRequest &request,
                        const Assistant &assistant)
{
    const auto reply = std::make_shared<ChatReply>(request);
    auto *stream = new AnswerStream(responder, std::bind_front(&ChatReply::textEvent, reply), turn);
    QObject::connect(turn, &Turn::textArrived, stream, &AnswerStream::sendText);
    QObject::connect(turn, &Turn::finished, stream, [=, &assistant](const Result<TurnResult> &outcome) {
        if (const auto result = translate(outcome, assistant))
            stream->end(reply->lastEvents(*result));
        else
            stream->fail(result.error(), serialize(ServerEvent{.data = Response::of(result.error()).body}));
    });
}

void sendCompletionTo(const Responder &responder, Turn *turn, const ChatRequest &request,
                      const Assistant &assistant)
{
    QObject::connect(turn, &Turn::finished, turn,
                     [responder, reply = ChatReply(request), &assistant](const Result<TurnResult> &outcome) {
                         const auto result = translate(outcome, assistant);
                         responder.send(result ? Response::of(reply.whole(*result))
                                               : Response::of(result.error()));
                     });
}

void complete(Assistant &assistant, const Responder &responder, const ChatRequest &request,
              const MemoryClaim &claim)
{
    const auto turn = assistant.relay(request.agent, request.completion);
    if (!turn)
        return responder.fail(turn.error());
    (request.stream ? streamCompletionTo : sendCompletionTo)(responder, *turn, request, assistant);
    QObject::connect(*turn, &QObject::destroyed, [claim] { });
    responder.keepOpen(guarded(*turn, [running = *turn] { running->cancel(); }));
}

void addModelRoutes(http::Server &server, const Assistant &assistant)
{
    const auto modelOf = [created = QDateTime::currentSecsSinceEpoch()](const QString &agent) {
        return QJsonObject{{u"id"_s, agent},
                           {u"object"_s, u"model"_s},
                           {u"created"_s, created},
                           {u"owned_by"_s, u"mimamori"_s}};
    };
    server.route(Method::Get, u"/v1/models"_s, operation::listAgents,
                 [&assistant, modelOf](const Request &, const Responder &responder) {
                     QJsonArray models;
                     for (const QStringList names = assistant.agentNames(); const QString &name : names)
                         models.append(modelOf(name));
                     responder.send(Response::of(QJsonObject{{u"object"_s, u"list"_s}, {u"data"_s, models}}));
                 });
    server.route(Method::Get, u"/v1/models/<arg>"_s, operation::listAgents,
                 [&assistant, modelOf](const Request &request, const Responder &responder) {
                     if (const QString name = request.arguments.value(0);
                         assistant.agentNames().contains(name))
                         return responder.send(Response::of(modelOf(name)));
                     responder.fail({ErrorCode::UnknownAgent,
                                     u"There is no such agent. GET /v1/models lists them."_s, u"model"_s});
                 });
}

} // namespace

void addOpenAiRoutes(http::Server &server, Assistant &assistant)
{
    addModelRoutes(server, assistant);
    server.routeLarge(u"/v1/chat/completions"_s, operation::complete, assistant.limits().maxBodyBytes,
                      [&assistant, parser = std::make_shared<BodyParser>(assistant.memory())](
                          const Request &request, const Responder &responder) {
                          parser->read(request.body, responder, openai::parseChatRequest,
                                       std::bind_front(complete, std::ref(assistant), responder));
                      });
}

} // namespace mimamori
