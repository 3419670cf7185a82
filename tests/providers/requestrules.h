#pragma once

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <initializer_list>
#include <optional>

namespace mimamori::test {

enum class Server {
    Ollama,          ///< With a model that has every capability.
    OpenAi,          ///< A model that cannot think.
    OpenAiReasoning, ///< Refuses tools unless reasoning_effort is "none", and any temperature but 1.
    Mistral,         ///< The hosted API, with a model that cannot think.
    Gemma,           ///< llama.cpp with Gemma 3's template, which has no place for a tool's result.
    Gemini,
    DeepSeek,
    Anthropic,      ///< A current model: adaptive thinking, fixed sampling.
    AnthropicOlder, ///< Thinking by budget only.
};

struct Refused
{
    int status;
    QJsonObject body; ///< In that server's own shape and words. Gemini sends it inside an array of one.
};

/// What a fake has handed out with each tool call, by the call's id, and so expects back where that server
/// does: Gemini's thought signature, DeepSeek's reasoning_content, the signature of Anthropic's thinking.
/// A signature or redacted block that is not among the values is forged, so list one without a call under any
/// key.
using Issued = QHash<QString, QString>;

/// What the real server would answer to this body of /api/chat, /v1/messages or /v1/chat/completions,
/// if it would refuse it.
[[nodiscard]] std::optional<Refused> refusalOf(Server server, const QJsonObject &request,
                                               const Issued &issued = {});

/// Shared by the files that hold the rules.
namespace rules {

using Verdict = std::optional<Refused>;
using Rule = std::function<Verdict(const QJsonValue &item, qsizetype index)>;

[[nodiscard]] Verdict ofChatCompletions(Server server, const QJsonObject &request, const Issued &issued);
[[nodiscard]] Verdict ofMessages(Server server, const QJsonObject &request, const Issued &issued);

[[nodiscard]] Verdict firstOf(std::initializer_list<Verdict> verdicts);
[[nodiscard]] Verdict firstIn(const QJsonValue &array, const Rule &rule);

[[nodiscard]] bool isGiven(const QJsonValue &value);
/// Both take words with spaces between them. unknownKey() is empty if there is none.
[[nodiscard]] bool isOneOf(const QJsonValue &value, QStringView words);
[[nodiscard]] QString unknownKey(const QJsonValue &object, QStringView words);
/// Whether it has only ASCII letters, digits, hyphens and underscores, and at least one.
[[nodiscard]] bool isIdentifier(const QString &text);
[[nodiscard]] bool wasIssued(const QJsonValue &state, const Issued &issued);
/// The schema itself and all that it nests.
[[nodiscard]] QJsonArray schemasIn(const QJsonValue &schema);
[[nodiscard]] bool isOpenObject(const QJsonValue &schema);

} // namespace rules
} // namespace mimamori::test
