#pragma once

#include "gateway/route.h"
#include "orderedjson/orderedobject.h"

namespace mimamori::gateway {

/// A client's request, of which only the top level is read.
class Parcel
{
public:
    /// What an agent's name stands for.
    struct Address
    {
        QString model;
        QString systemPrompt;
        int contextTokens =
            0; ///< Another size than the agent's turns use would make Ollama reload the model.
    };

    /// Drops "keep_alive", which would call off an operator's unload. Fails with Forbidden for a request that
    /// only unloads.
    [[nodiscard]] static Result<Parcel> parse(const Route &route, const QByteArray &json);

    [[nodiscard]] const Route &route() const { return m_route; }
    [[nodiscard]] const QString &model() const { return m_model; }
    /// Ollama takes a request with nothing to answer as an order to load the model.
    [[nodiscard]] bool onlyLoads() const;
    [[nodiscard]] bool hasTools() const;

    void readdress(const Address &address);
    [[nodiscard]] QByteArray toJson() const { return m_body.toJson(); }

private:
    void putFirst(const QString &systemPrompt);

    Route m_route{};
    OrderedObject m_body;
    QString m_model;
};

} // namespace mimamori::gateway
