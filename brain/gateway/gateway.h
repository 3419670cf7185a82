#pragma once

#include "assistant/assistant.h"
#include "gateway/parcel.h"
#include "gateway/passage.h"

namespace mimamori::gateway {

/// Passes other protocols' requests on to a provider, under the limits, the health and the kill switch of
/// turns.
class Gateway : public QObject
{
public:
    explicit Gateway(Assistant &assistant)
        : m_assistant(assistant)
    { }

    /// To the provider of the agent that it names, or else to the main Ollama.
    void send(const http::Responder &client, const Parcel &parcel, const MemoryClaim &claim);
    /// A GET, to the main Ollama.
    void ask(const http::Responder &client, Protocol protocol, const QString &path);
    /// The same for /v1/models/NAME.
    void describe(const http::Responder &client, const QString &model);
    /// Ollama's /api/tags, after the agents that its routes can reach.
    void listModels(const http::Responder &client);

private:
    /// Whom the request goes to: the model or agent that it names, or an agent that stands in for that.
    [[nodiscard]] Result<QString> admit(const Parcel &parcel) const;
    /// The agent's, or for any other name the main Ollama. Fails for one that has a key.
    [[nodiscard]] Result<Endpoint> providerFor(const QString &name) const;
    [[nodiscard]] Passage::Explain explainerFor(const QString &name, const QString &path) const;
    /// The one in whose health the answer counts. Empty if there is none.
    [[nodiscard]] QString agentBehind(const Parcel &parcel, const QString &name,
                                      const Endpoint &provider) const;
    void report(Passage *passage, const QString &agent) const;

    Assistant &m_assistant;
};

} // namespace mimamori::gateway
