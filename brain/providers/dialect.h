#pragma once

#include "orderedjson/orderedobject.h"
#include "providers/draft.h"
#include "providers/surveyor.h"

namespace mimamori {

/// How one kind of server is asked for a completion, and how it answers. It has no state, so any thread may
/// use it.
class Dialect
{
public:
    enum class Framing { JsonLines, Events };
    enum class Progress { GoesOn, Ended, Failed };

    virtual ~Dialect() = default;

    [[nodiscard]] virtual QUrl chatUrl(const Endpoint &endpoint) const = 0;
    /// Fails with UnsupportedCapability for what the protocol has no way to say.
    [[nodiscard]] virtual Result<OrderedObject>
    encode(const CompletionRequest &request, const ModelFacts &facts, const Endpoint &endpoint) const = 0;

    [[nodiscard]] virtual Framing framing() const { return Framing::Events; }
    /// For an end mark that is not JSON.
    [[nodiscard]] virtual bool isEndMark(const QByteArray &) const { return false; }
    [[nodiscard]] virtual Progress decode(const QJsonObject &record, Draft &draft) const = 0;
    /// What must come back with a message that calls tools. encode() finds it as that message's state.
    [[nodiscard]] virtual QJsonObject stateOf(const Draft &draft) const = 0;
    /// If so, a request that must call a tool is answered with the text {"name": ..., "parameters": ...}.
    [[nodiscard]] virtual bool spellsOutForcedCalls() const { return false; }
};

[[nodiscard]] const Dialect &ollamaDialect();
[[nodiscard]] const Dialect &openAiDialect();
[[nodiscard]] const Dialect &anthropicDialect();

// What the dialects have in common.

template <typename T>
void insertIfSet(QJsonObject &object, QLatin1StringView key, const std::optional<T> &value)
{
    if (value)
        object.insert(key, *value);
}

/// Under OpenAI's names, which Ollama shares.
[[nodiscard]] QJsonObject samplingFields(const Sampling &sampling);
[[nodiscard]] QByteArray functionTools(const QList<ToolSpec> &tools);
[[nodiscard]] QByteArray schemaJsonOf(const ToolSpec &tool);
/// Empty if it has none.
[[nodiscard]] QByteArray schemaJsonOf(const CompletionRequest &request);
/// The object with one more member, whose JSON stays as it is.
[[nodiscard]] QByteArray jsonWith(const QJsonObject &object, QLatin1StringView key, const QByteArray &json);
/// For ThinkSwitch::ChatTemplate.
[[nodiscard]] QJsonObject chatTemplateArguments(Think think);
/// "medium" for Think::On.
[[nodiscard]] QString effortOf(Think think);
/// For a protocol that has no field to mark a failure with.
[[nodiscard]] QString resultText(const ToolResult &result);
/// The system prompt and then the messages, with each tool result as a message of its own.
[[nodiscard]] QJsonArray flatMessages(const CompletionRequest &request,
                                      QJsonObject (*encodeMessage)(const Message &),
                                      QJsonObject (*encodeResult)(const ToolResult &));
[[nodiscard]] QJsonObject resultMessage(const ToolResult &result);

} // namespace mimamori
