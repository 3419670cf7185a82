#pragma once

#include "providers/endpoint.h"
#include "runtime/provider.h"

namespace mimamori {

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
};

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
