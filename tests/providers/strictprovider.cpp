#include "providers/strictprovider.h"

#include "support/testing.h"

namespace mimamori::test {
namespace {

ProviderKind kindOf(Server server)
{
    if (server == Server::Anthropic || server == Server::AnthropicOlder)
        return ProviderKind::Anthropic;
    return server == Server::Ollama ? ProviderKind::Ollama : ProviderKind::OpenAi;
}

} // namespace

StrictProvider::Reply::Reply(const ScriptedCall &call, StrictProvider &provider)
    : ScriptedCall(call)
    , m_provider(provider)
{ }

void StrictProvider::Reply::send(const QJsonObject &record)
{
    const QByteArray line = toCompactJson(record);
    const QByteArray name =
        record.contains("type"_L1) ? "event: " + record["type"_L1].toString().toUtf8() + '\n' : "";
    sendRaw(m_provider.m_kind == ProviderKind::Ollama ? line + '\n' : name + "data: " + line + "\n\n");
}

void StrictProvider::Reply::sendDelta(const QJsonObject &delta, const QJsonValue &finishReason)
{
    if (m_provider.m_kind == ProviderKind::Ollama)
        return send(
            {{u"message"_s, delta}, {u"done"_s, !finishReason.isNull()}, {u"done_reason"_s, finishReason}});
    send({{u"choices"_s, QJsonArray{QJsonObject{{u"delta"_s, delta}, {u"finish_reason"_s, finishReason}}}}});
}

void StrictProvider::Reply::sendBlock(const QJsonObject &start, const QList<QJsonObject> &deltas)
{
    const int index = m_parts++;
    send({{u"type"_s, u"content_block_start"_s}, {u"index"_s, index}, {u"content_block"_s, start}});
    for (const QJsonObject &delta : deltas)
        send({{u"type"_s, u"content_block_delta"_s}, {u"index"_s, index}, {u"delta"_s, delta}});
    send({{u"type"_s, u"content_block_stop"_s}, {u"index"_s, index}});
}

void StrictProvider::Reply::say(const QString &text)
{
    if (m_provider.m_kind != ProviderKind::Anthropic)
        return sendDelta({{u"content"_s, text}});
    sendBlock(object("{'type': 'text', 'text': ''}"), {{{u"type"_s, u"text_delta"_s}, {u"text"_s, text}}});
}

void StrictProvider::Reply::callTool(const QString &name, const QString &arguments)
{
    static int calls = 0;
    const Server server = m_provider.m_server;
    const QString id =
        u"%1%2"_s.arg(server == Server::Mistral ? u"a"_s : u"call_"_s).arg(++calls, 8, 10, QChar(u'0'));
    const QString state = "signed-"_L1 + id;
    const bool isFirst = !std::exchange(m_hasCalled, true);
    if (isFirst)
        m_provider.issued.insert(id, state);

    if (m_provider.m_kind == ProviderKind::Anthropic) {
        if (isFirst) {
            sendBlock(object("{'type': 'thinking', 'thinking': '', 'signature': ''}"),
                      {object("{'type': 'thinking_delta', 'thinking': 'Hm.'}"),
                       {{u"type"_s, u"signature_delta"_s}, {u"signature"_s, state}}});
        }
        return sendBlock(
            {{u"type"_s, u"tool_use"_s}, {u"id"_s, id}, {u"name"_s, name}, {u"input"_s, QJsonObject()}},
            {{{u"type"_s, u"input_json_delta"_s}, {u"partial_json"_s, arguments}}});
    }
    if (isFirst && (server == Server::DeepSeek || server == Server::Ollama))
        sendDelta({{server == Server::Ollama ? u"thinking"_s : u"reasoning_content"_s, state}});
    const auto parsed = parseJsonObject(arguments.toUtf8());
    const QJsonValue sent = server == Server::Ollama && parsed ? QJsonValue(*parsed) : arguments;
    QJsonObject call{{u"id"_s, id}, {u"function"_s, QJsonObject{{u"name"_s, name}, {u"arguments"_s, sent}}}};
    if (server != Server::Gemini)
        call.insert("index"_L1, m_parts++);
    else if (isFirst)
        call.insert("extra_content"_L1,
                    QJsonObject{{u"google"_s, QJsonObject{{u"thought_signature"_s, state}}}});
    sendDelta({{u"tool_calls"_s, QJsonArray{call}}});
}

void StrictProvider::Reply::finish(Ending ending)
{
    const auto reason = [ending](const QString &whole, const QString &length, const QString &refusal) {
        return std::array{whole, length, refusal}.at(static_cast<std::size_t>(ending));
    };
    if (m_provider.m_kind == ProviderKind::Anthropic) {
        const QJsonObject delta{{u"stop_reason"_s, reason(u"end_turn"_s, u"max_tokens"_s, u"refusal"_s)}};
        send({{u"type"_s, u"message_delta"_s}, {u"delta"_s, delta}});
        send({{u"type"_s, u"message_stop"_s}});
    } else if (m_provider.m_kind == ProviderKind::Ollama) {
        sendDelta({}, reason(u"stop"_s, u"length"_s, u"stop"_s));
    } else {
        sendDelta({}, reason(u"stop"_s, u"length"_s, u"content_filter"_s));
        sendRaw("data: [DONE]\n\n"_ba);
    }
    endStream();
}

StrictProvider::StrictProvider(Server server)
    : m_server(server)
    , m_kind(kindOf(server))
    , m_http([this](ScriptedCall &call) { serve(call); })
{ }

ProviderSettings StrictProvider::settings() const
{
    return {.kind = m_kind, .url = m_http.url()};
}

QJsonObject StrictProvider::listing() const
{
    switch (m_server) {
    case Server::Ollama:
        return object("{'models': [{'name': 'tiny', 'context_length': 32768}], 'version': '0.24.0', "
                      "'capabilities': ['completion', 'tools', 'thinking']}");
    case Server::Gemma:
        return object("{'data': [{'id': 'tiny', 'owned_by': 'llamacpp'}], "
                      "'chat_template_caps': {'supports_tool_calls': false}}");
    case Server::DeepSeek:
        return object("{'data': [{'id': 'tiny', 'owned_by': 'deepseek'}]}");
    case Server::Anthropic:
        return object("{'data': [{'id': 'tiny', 'max_tokens': 64000, 'capabilities': {'thinking': {'types': "
                      "{'adaptive': {'supported': true}, 'enabled': {'supported': false}}}}}]}");
    default:
        return object("{'data': [{'id': 'tiny'}]}");
    }
}

void StrictProvider::serve(ScriptedCall &call)
{
    if (call.route.startsWith("GET") || call.route == "POST /api/show")
        return call.reply(200, listing());
    if (const auto refused = refusalOf(m_server, call.json, issued)) {
        const QByteArray body = toCompactJson(refused->body);
        refusals << QString::fromUtf8(body);
        return call.reply(refused->status, m_server == Server::Gemini ? '[' + body + ']' : body);
    }
    const auto reply = std::make_shared<Reply>(call, *this);
    accepted.append(reply);
    if (onRequest)
        onRequest(*reply);
}

} // namespace mimamori::test
