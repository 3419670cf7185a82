#include "routes/openairoutes.h"

#include "access/authority.h"
#include "gateway/errorshapes.h"
#include "openai/chatreply.h"
#include "openai/relayedstates.h"
#include "platform/callbacks.h"
#include "protocol/json.h"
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
    auto *stream = new AnswerStream(responder, std::bind_front(&ChatReply::textEvent, reply),
                                    std::bind_front(&ChatReply::reasoningEvent, reply), turn);
    QObject::connect(turn, &Turn::thinkingArrived, stream, &AnswerStream::sendThinking);
    QObject::connect(turn, &Turn::textArrived, stream, &AnswerStream::sendText);
    QObject::connect(turn, &Turn::finished, stream, [=, &assistant](const Result<TurnResult> &outcome) {
        if (const auto result = translate(outcome, assistant))
            stream->end(reply->lastEvents(*result));
        else
            stream->fail(result.error(),
                         gateway::errorRecord(gateway::Protocol::Completions, result.error()));
    });
}

void sendCompletionTo(const Responder &responder, Turn *turn, const ChatRequest &request,
                      const Assistant &assistant)
{
    const auto reasoning = std::make_shared<QString>();
    QObject::connect(turn, &Turn::thinkingArrived, turn,
                     [reasoning](const QString &piece) { *reasoning += piece; });
    QObject::connect(turn, &Turn::finished, turn,
                     [=, reply = ChatReply(request), &assistant](const Result<TurnResult> &outcome) {
                         const auto result = translate(outcome, assistant);
                         result ? responder.send(Response::of(reply.whole(*result, *reasoning)))
                                : responder.fail(result.error());
                     });
}

void complete(Assistant &assistant, const std::shared_ptr<openai::RelayedStates> &states,
              const Responder &responder, ChatRequest request, const MemoryClaim &claim)
{
    const auto agent = assistant.gpu().answererFor(request.agent);
    if (!agent)
        return responder.fail(agent.error());
    request.agent = *agent;
    const auto turn = assistant.relay(request.agent, states->restoredIn(request.completion));
    if (!turn)
        return responder.fail(turn.error());
    QObject::connect(*turn, &Turn::finished, *turn, [states](const Result<TurnResult> &outcome) {
        if (outcome)
            states->remember(*outcome);
    });
    (request.stream ? streamCompletionTo : sendCompletionTo)(responder, *turn, request, assistant);
    QObject::connect(*turn, &QObject::destroyed, [claim] { });
    responder.keepOpen(guarded(*turn, [running = *turn] { running->cancel(); }));
}

using ChatOrParcel = std::variant<ChatRequest, gateway::Parcel>;

Result<ChatOrParcel> parseByModel(const QStringList &agents, const QByteArray &body)
{
    const auto object = parseJsonObject(body);
    if (!object)
        return object.error();
    if (agents.contains(object->value("model"_L1).toString())) {
        const auto request = openai::readChatRequest(*object, body);
        return request ? Result(ChatOrParcel(*request)) : request.error();
    }
    const auto parcel = gateway::Parcel::parse(gateway::chatCompletions, body);
    return parcel ? Result(ChatOrParcel(*parcel)) : parcel.error();
}

// With the fields of both OpenAI's clients and Anthropic's.
void addModelRoutes(http::Server &server, const Assistant &assistant, gateway::Gateway &gateway)
{
    const auto modelOf = [created = QDateTime::currentDateTimeUtc()](const QString &agent) {
        return QJsonObject{{u"id"_s, agent},
                           {u"object"_s, u"model"_s},
                           {u"created"_s, created.toSecsSinceEpoch()},
                           {u"owned_by"_s, u"mimamori"_s},
                           {u"type"_s, u"model"_s},
                           {u"display_name"_s, agent},
                           {u"created_at"_s, created.toString(Qt::ISODate)}};
    };
    server.route(Method::Get, u"/v1/models"_s, operation::listAgents,
                 [&assistant, modelOf](const Request &, const Responder &responder) {
                     QJsonArray models;
                     for (const QStringList names = assistant.agentNames(); const QString &name : names)
                         models.append(modelOf(name));
                     responder.send(Response::of(
                         QJsonObject{{u"object"_s, u"list"_s}, {u"data"_s, models}, {u"has_more"_s, false}}));
                 });
    server.route(Method::Get, u"/v1/models/<arg>"_s, operation::listAgents,
                 [&assistant, &gateway, modelOf](const Request &request, const Responder &responder) {
                     const QString name = request.arguments.value(0);
                     if (assistant.agentNames().contains(name))
                         return responder.send(Response::of(modelOf(name)));
                     gateway.describe(responder, name);
                 });
}

} // namespace

void addOpenAiRoutes(http::Server &server, Assistant &assistant, gateway::Gateway &gateway)
{
    const auto shapeError = std::bind_front(gateway::errorResponse, gateway::Protocol::Completions);
    server.setManners(u"/v1/models"_s, {.shapeError = shapeError, .takesApiKey = true});
    server.setManners(gateway::chatCompletions.path, {.shapeError = shapeError});
    addModelRoutes(server, assistant, gateway);

    const auto parser = std::make_shared<BodyParser>(assistant.memory());
    const auto states = std::make_shared<openai::RelayedStates>();
    const auto serve = [&, states](const Responder &responder, const ChatOrParcel &read,
                                   const MemoryClaim &claim) {
        if (const auto *request = std::get_if<ChatRequest>(&read))
            complete(assistant, states, responder, *request, claim);
        else
            gateway.send(responder, std::get<gateway::Parcel>(read), claim);
    };
    server.routeLarge(gateway::chatCompletions.path, operation::complete, assistant.limits().maxBodyBytes,
                      [&assistant, parser, serve](const Request &request, const Responder &responder) {
                          parser->read(request.body, responder,
                                       std::bind_front(parseByModel, assistant.agentNames()),
                                       std::bind_front(serve, responder));
                      });
}

} // namespace mimamori
