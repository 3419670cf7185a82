#pragma once

#include "asker.h"
#include "platform/httpclient.h"
#include "support/scriptedserver.h"
#include "support/testing.h"

namespace mimamori::test {

inline constexpr char secretKey[] = "sk-secret-key";

/// A server of any kind with one model that can do everything. The test answers its requests for completions.
class Stage
{
public:
    explicit Stage(ProviderKind serverKind)
        : kind(serverKind)
        , server([this](ScriptedCall &call) { serve(call); })
        , settings{.kind = kind, .url = server.url()}
    { }

    [[nodiscard]] Asker asker() const { return Asker(settings, {}, QByteArray(secretKey)); }

    [[nodiscard]] QByteArray record(const QByteArray &text) const
    {
        return kind == ProviderKind::Ollama ? json(text) + '\n' : "data: " + json(text) + "\n\n";
    }
    /// The one for this kind.
    [[nodiscard]] QByteArray pick(const QByteArray &ollama, const QByteArray &openAi,
                                  const QByteArray &anthropic) const
    {
        return std::array{ollama, openAi, anthropic}.at(static_cast<std::size_t>(kind));
    }
    [[nodiscard]] QByteArray piece(const QByteArray &text) const
    {
        return record(pick("{'message': {'content': '%'}}", "{'choices': [{'delta': {'content': '%'}}]}",
                           "{'type': 'content_block_delta', 'delta': {'text': '%'}}")
                          .replace('%', text));
    }
    [[nodiscard]] QByteArray endMark() const
    {
        return record(pick("{'done': true, 'done_reason': 'stop'}", "[DONE]", "{'type': 'message_stop'}"));
    }

    ProviderKind kind;
    std::function<void(ScriptedCall &)> onChat;
    std::optional<HttpReply> listing;
    QList<ScriptedCall> chats;
    ScriptedServer server;
    ProviderSettings settings;

private:
    void serve(ScriptedCall &call)
    {
        if (call.route == "POST " + pick("/api/chat", "/v1/chat/completions", "/v1/messages")) {
            chats.append(call);
            if (onChat)
                onChat(chats.last());
        } else if (listing) {
            call.reply(listing->status, listing->body);
        } else {
            call.reply(
                200, object("{'data': [{'id': 'tiny', 'max_model_len': 1000}], 'models': [{'name': 'tiny', "
                            "'context_length': 1000}], 'capabilities': ['completion', 'tools', 'vision']}"));
        }
    }
};

} // namespace mimamori::test
