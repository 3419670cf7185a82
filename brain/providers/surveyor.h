#pragma once

#include "ollama/ollamadescription.h"
#include "providers/endpoint.h"
#include "runtime/provider.h"

namespace mimamori {

/// How a server is told whether its model is to think.
enum class ThinkSwitch {
    Usual,          ///< As its protocol has it.
    LevelsOnly,     ///< gpt-oss on Ollama, which always thinks.
    ChatTemplate,   ///< llama.cpp and vLLM, which hand a flag to the model's template.
    ThinkingType,   ///< DeepSeek, which takes Anthropic's field within OpenAI's protocol.
    AdaptiveEffort, ///< Anthropic's later models, which take no budget.
};

/// What a server says about the model that an agent uses.
struct ModelFacts
{
    QString model;
    ProviderCapabilities capabilities;
    /// For a request that sets no limit, where the server would not stop at the end of the context itself.
    std::optional<int> answerLimit;
    /// The server tells the size of the context only once it has loaded the model.
    bool isContextGuessed = false;
    /// Why the model may not answer. A turn tries it all the same, since only the server knows.
    std::optional<Error> doubt;
    ThinkSwitch thinkSwitch = ThinkSwitch::Usual;
    bool isOllama = false; ///< Whichever kind it is spoken to as.
    /// Ollama can be told to stop at the end of the context. From 0.30 that reloads the model for each client
    /// that does otherwise.
    bool canStopAtContextEnd = false;
};

/// As far as its description tells them.
[[nodiscard]] ModelFacts factsOfOllamaModel(const QString &model, const OllamaDescription &description);

/// Finds out the facts without loading a model.
class Surveyor
{
public:
    virtual ~Surveyor() = default;
    /// One at a time. It reports from the event loop.
    virtual void survey(const Callback<ModelFacts> &done) = 0;
};

/// An empty model means the server's only one. The timeout is for each request.
[[nodiscard]] std::unique_ptr<Surveyor> makeOllamaSurveyor(const Endpoint &endpoint, const QString &model,
                                                           Duration timeout);
/// For the kinds that list their models at /v1/models.
[[nodiscard]] std::unique_ptr<Surveyor> makeListSurveyor(const Endpoint &endpoint, const QString &model,
                                                         Duration timeout);

} // namespace mimamori
