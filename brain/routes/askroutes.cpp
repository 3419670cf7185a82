#include "routes/askroutes.h"

#include "access/authority.h"
#include "assistant/assistant.h"
#include "orderedjson/orderedobject.h"
#include "protocol/eventstream.h"
#include "protocol/json.h"
#include "routes/answerstream.h"
#include "routes/bodyparser.h"

#include <QJsonArray>

namespace mimamori {
namespace {

using http::Request;
using http::Responder;
using http::Response;

QByteArray textEvent(const char *name, const QString &text)
{
    return serialize(ServerEvent{name, toCompactJson({{u"text"_s, text}})});
}

/// One client's stream of an inquiry.
class AskStream : public AnswerStream
{
public:
    AskStream(const Responder &responder, Inquiry *inquiry, const Question &question)
        : AnswerStream(responder, std::bind_front(textEvent, answerEvent::delta),
                       std::bind_front(textEvent, answerEvent::thinking), inquiry)
    {
        connect(inquiry, &Inquiry::textArrived, this, &AskStream::addText);
        connect(inquiry->prompts().get(), &Prompts::opened, this,
                [this, inquiry] { sendOpen(*inquiry->prompts()); });
        connect(inquiry, &Inquiry::finished, this, &AskStream::finish);
        responder.keepOpen([this, inquiry] {
            deleteLater();
            inquiry->leave(Inquiry::Listener::Streams);
        });

        // One who joins a turn under way catches up.
        inquiry->join(Inquiry::Listener::Streams, question.linger);
        const QString text = inquiry->textSoFar();
        if (question.progress) {
            connect(inquiry, &Inquiry::progressed, this, &AskStream::sendProgress);
            for (const auto &[textLength, progress] : inquiry->progressSoFar().entries()) {
                catchUpWith(text.first(textLength));
                sendProgress(progress);
            }
        }
        catchUpWith(text);
        sendOpen(*inquiry->prompts());
    }

private:
    void addText(const QString &piece)
    {
        m_textLength += piece.size();
        sendText(piece);
    }

    void catchUpWith(const QString &text) { addText(text.mid(m_textLength)); }

    void sendOpen(const Prompts &prompts)
    {
        const auto prompt = prompts.open();
        if (!prompt)
            return;
        if (const auto *approval = std::get_if<Approval>(&*prompt))
            send(serialize(ServerEvent{answerEvent::approval, serialize(*approval)}));
        else
            send(serialize(ServerEvent{answerEvent::question, serialize(std::get<UserQuestion>(*prompt))}));
    }

    void sendProgress(const Progress &progress)
    {
        if (const auto *wait = std::get_if<Wait>(&progress))
            send(serialize(ServerEvent{answerEvent::waiting, toCompactJson({{u"for"_s, wireName(*wait)}})}));
        else if (const auto *tool = std::get_if<ToolProgress>(&progress))
            send(serialize(ServerEvent{answerEvent::tool, serialize(*tool)}));
        else
            sendThinking(std::get<QString>(progress));
    }

    void finish(const Result<TurnReply> &reply)
    {
        if (!reply)
            return fail(reply.error(),
                        serialize(ServerEvent{answerEvent::error, Response::of(reply.error()).body}));
        catchUpWith(reply->answer); // All of it in a replay.
        end(serialize(ServerEvent{answerEvent::done, serialize(*reply)}));
    }

    qsizetype m_textLength = 0;
};

void replyTo(const Responder &responder, Inquiry *inquiry, Duration linger)
{
    inquiry->join(Inquiry::Listener::Waits, linger);
    QObject::connect(inquiry, &Inquiry::finished, inquiry,
                     [responder](const Result<TurnReply> &reply) { responder.answer(reply); });
    responder.keepOpen([inquiry] { inquiry->leave(Inquiry::Listener::Waits); });
}

Result<DigestedQuestion> digestQuestion(const QByteArray &body)
{
    auto question = parseQuestion(body);
    if (!question)
        return question.error();
    if (question->responseSchema)
        question->responseSchemaText = OrderedObject::of(body).json(u"response_schema");
    return DigestedQuestion::of(*question);
}

void ask(Assistant &assistant, const Responder &responder, const QString &owner,
         const DigestedQuestion &asked, const MemoryClaim &claim)
{
    const auto inquiry = assistant.conversations().ask(asked, owner, claim);
    if (!inquiry)
        responder.fail(inquiry.error());
    else if (asked.question.stream)
        new AskStream(responder, *inquiry, asked.question);
    else
        replyTo(responder, *inquiry, asked.question.linger);
}

void warm(Assistant &assistant, const Request &request, const Responder &responder)
{
    const auto agent = parseWarming(request.body);
    const auto begun = agent ? assistant.warm(*agent) : agent.error();
    begun ? responder.send(Response::of(QJsonObject{{u"agent"_s, *agent}})) : responder.fail(begun.error());
}

void listAgents(const Assistant &assistant, const Request &, const Responder &responder)
{
    const Settings &settings = assistant.setup().settings;
    QJsonArray agents;
    for (const QStringList names = assistant.agentNames(); const QString &name : names) {
        QJsonObject tools;
        for (const QStringList granted = settings.agents[name].tools.keys(); const QString &tool : granted)
            tools.insert(tool, settings.tools.value(tool).description);
        agents.append(
            QJsonObject{{u"name"_s, name}, {u"acts"_s, assistant.needsDryRun(name)}, {u"tools"_s, tools}});
    }
    responder.send(Response::of(QJsonObject{{u"agents"_s, agents}}));
}

} // namespace

void addAskRoutes(http::Server &server, Assistant &assistant)
{
    server.routeLarge(
        askPath, operation::ask, assistant.limits().maxBodyBytes,
        [&assistant, parser = std::make_shared<BodyParser>(assistant.memory())](const Request &request,
                                                                                const Responder &responder) {
            parser->read(request.body, responder, digestQuestion,
                         std::bind_front(ask, std::ref(assistant), responder, request.deviceId));
        });
    server.route(http::Method::Post, warmPath, operation::warm, std::bind_front(warm, std::ref(assistant)));
    server.route(http::Method::Get, u"/agents"_s, operation::listAgents,
                 std::bind_front(listAgents, std::cref(assistant)));
    server.route(http::Method::Get, toolsPath, operation::listTools,
                 [&assistant](const Request &, const Responder &responder) {
                     assistant.listTools(std::bind_front(&Responder::answer<ToolList>, responder));
                 });
}

} // namespace mimamori
