#pragma once

#include "providers/requestrules.h"
#include "settings/assistantsettings.h"
#include "support/scriptedserver.h"

namespace mimamori::test {

/// One of the servers that cannot be had for a test. It refuses what the real one does, signs its tool calls
/// as the real one does, and says what the test tells it to.
class StrictProvider
{
public:
    enum class Ending { Whole, Length, Refusal };

    /// A request that it has accepted.
    class Reply : public ScriptedCall
    {
    public:
        Reply(const ScriptedCall &call, StrictProvider &provider);

        void say(const QString &text);
        /// After the thinking or with the signature that must come back. The arguments need not be JSON.
        void callTool(const QString &name, const QString &arguments);
        void finish(Ending ending = Ending::Whole);

    private:
        void send(const QJsonObject &record);
        void sendDelta(const QJsonObject &delta, const QJsonValue &finishReason = {});
        void sendBlock(const QJsonObject &start, const QList<QJsonObject> &deltas);

        StrictProvider &m_provider;
        int m_parts = 0;
        bool m_hasCalled = false;
    };

    explicit StrictProvider(Server server);

    [[nodiscard]] ProviderSettings settings() const;

    std::function<void(Reply &)> onRequest;
    QList<std::shared_ptr<Reply>> accepted;
    QStringList refusals;
    Issued issued;

private:
    void serve(ScriptedCall &call);
    [[nodiscard]] QJsonObject listing() const;

    Server m_server;
    ProviderKind m_kind;
    ScriptedServer m_http;
};

inline constexpr std::array allServers{std::pair("Ollama", Server::Ollama),
                                       std::pair("OpenAi", Server::OpenAi),
                                       std::pair("OpenAiReasoning", Server::OpenAiReasoning),
                                       std::pair("Mistral", Server::Mistral),
                                       std::pair("Gemma", Server::Gemma),
                                       std::pair("Gemini", Server::Gemini),
                                       std::pair("DeepSeek", Server::DeepSeek),
                                       std::pair("Anthropic", Server::Anthropic),
                                       std::pair("AnthropicOlder", Server::AnthropicOlder)};

} // namespace mimamori::test
