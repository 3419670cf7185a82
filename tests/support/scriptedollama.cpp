#include "support/scriptedollama.h"

#include <QTest>

namespace mimamori::test {
namespace {

QJsonObject errorOf(const QString &message)
{
    return {{u"error"_s, message}};
}

bool namesTiny(const QJsonObject &request)
{
    return request["model"_L1] == "tiny"_L1 || request["model"_L1] == "tiny:latest"_L1;
}

/// Empty if Ollama could read it.
QString faultIn(const QJsonValue &message)
{
    if (message["content"_L1].isArray())
        return u"json: cannot unmarshal array into content of type string"_s;
    for (const QJsonArray calls = message["tool_calls"_L1].toArray(); const QJsonValue call : calls) {
        if (!call["function"_L1]["arguments"_L1].isObject())
            return u"json: cannot unmarshal arguments"_s;
    }
    for (const QJsonArray images = message["images"_L1].toArray(); const QJsonValue image : images) {
        if (!QByteArray::fromBase64Encoding(image.toString().toLatin1(),
                                            QByteArray::AbortOnBase64DecodingErrors))
            return u"illegal base64 data"_s;
    }
    return {};
}

} // namespace

ScriptedOllama::Chat::Chat(const ScriptedCall &call)
    : ScriptedCall(call)
{ }

void ScriptedOllama::Chat::say(const QString &text)
{
    sendLine({{u"content"_s, text}});
}

void ScriptedOllama::Chat::think(const QString &text)
{
    sendLine({{u"content"_s, QString()}, {u"thinking"_s, text}});
}

void ScriptedOllama::Chat::callTool(const QString &name, const QJsonValue &arguments)
{
    static int calls = 0;
    const QJsonObject call{{u"id"_s, u"call_%1"_s.arg(++calls)},
                           {u"function"_s, QJsonObject{{u"name"_s, name}, {u"arguments"_s, arguments}}}};
    sendLine({{u"content"_s, QString()}, {u"tool_calls"_s, QJsonArray{call}}});
}

void ScriptedOllama::Chat::finish(const QString &doneReason, std::optional<int> inputTokens)
{
    sendLine({{u"content"_s, QString()}},
             {{u"done"_s, true},
              {u"done_reason"_s, doneReason},
              {u"prompt_eval_count"_s, inputTokens.value_or(json.value("messages"_L1).toArray().size())},
              {u"eval_count"_s, m_pieces}});
    endStream();
}

void ScriptedOllama::Chat::refuse(int status, const QString &message)
{
    if (m_pieces == 0)
        return reply(status, errorOf(message));
    sendRaw(toCompactJson(errorOf(message)) + '\n');
    endStream();
}

void ScriptedOllama::Chat::sendLine(QJsonObject message, QJsonObject line)
{
    ++m_pieces;
    message.insert("role"_L1, u"assistant"_s);
    line.insert("model"_L1, json.value("model"_L1));
    line.insert("message"_L1, message);
    sendRaw(toCompactJson(line) + '\n');
}

ScriptedOllama::ScriptedOllama()
    : m_server([this](ScriptedCall &call) { serve(call); })
{ }

void ScriptedOllama::serve(ScriptedCall &call)
{
    if (listsCloudModel && call.json.value("model"_L1) == "big:cloud"_L1)
        return call.reply(403, errorOf(u"ollama cloud is disabled: remote model details are unavailable"_s));
    if (call.route.startsWith("POST") && !namesTiny(call.json))
        return call.reply(404,
                          errorOf(u"model '%1' not found"_s.arg(call.json.value("model"_L1).toString())));
    if (call.route == "POST /api/chat")
        return serveChat(call);
    if (call.route == "GET /api/version")
        return call.reply(200, QJsonObject{{u"version"_s, version}});
    if (call.route == "GET /api/tags" || call.route == "GET /api/ps")
        return call.reply(200, listing());
    if (call.route == "POST /api/show")
        return call.reply(200, description());
    call.reply(404, "404 page not found"_ba);
    QFAIL(call.head.constData());
}

void ScriptedOllama::serveChat(ScriptedCall &call)
{
    const QJsonObject request = call.json;
    for (const QJsonArray messages = request["messages"_L1].toArray(); const QJsonValue message : messages) {
        if (const QString fault = faultIn(message); !fault.isEmpty())
            return call.reply(400, errorOf(fault));
    }
    if (!tools && !request["tools"_L1].toArray().isEmpty())
        return call.reply(400, errorOf(u"library/tiny:latest does not support tools"_s));
    if (const QJsonValue think = request["think"_L1]; !thinking && (think.toBool() || think.isString()))
        return call.reply(400, errorOf(u"\"tiny\" does not support thinking"_s));
    if (const QJsonValue limit = request["options"_L1]["num_predict"_L1];
        !limit.isUndefined() && !limit.isDouble())
        return call.reply(500, errorOf(u"option \"num_predict\" must be of type integer"_s));

    const auto chat = std::make_shared<Chat>(call);
    chats.append(chat);
    if (onChat)
        onChat(*chat);
}

QJsonObject ScriptedOllama::listing() const
{
    const QJsonObject model{{u"name"_s, u"tiny:latest"_s},
                            {u"digest"_s, QString::number(qHash(toCompactJson(description())), 16)},
                            {u"size"_s, 311'000},
                            {u"size_vram"_s, 0},
                            {u"expires_at"_s, u"2319-01-01T00:00:00Z"_s},
                            {u"context_length"_s, contextTokens}};
    const QJsonObject inCloud{{u"name"_s, u"big:cloud"_s}, {u"digest"_s, u"c10d"_s}};
    return {{u"models"_s, listsCloudModel ? QJsonArray{inCloud, model} : QJsonArray{model}}};
}

QJsonObject ScriptedOllama::description() const
{
    QJsonArray capabilities{u"completion"_s};
    if (tools)
        capabilities.append(u"tools"_s);
    if (vision)
        capabilities.append(u"vision"_s);
    if (thinking)
        capabilities.append(u"thinking"_s);
    const QJsonObject info{{u"general.architecture"_s, u"llama"_s},
                           {u"llama.context_length"_s, contextTokens}};
    return {{u"capabilities"_s, capabilities}, {u"model_info"_s, info}};
}

} // namespace mimamori::test
