#pragma once

#include "platform/httpclient.h"
#include "protocol/modelstatus.h"

namespace mimamori {

struct ListedModel
{
    ModelStatus status;
    QString digest; ///< Shared by all names of one model.
};

/// Ollama's own lists, and its unload. No answer, or one that is not Ollama's, is ProviderUnreachable.
class OllamaClient
{
public:
    using Listing = QList<ListedModel>;
    static constexpr Duration listTimeout = 2s;

    explicit OllamaClient(QUrl url);

    void listLoaded(const Callback<Listing> &done);
    void listInstalled(const Callback<Listing> &done);
    /// Success means only that Ollama has taken the request. Fails also with UnloadRefused.
    void requestUnload(const QString &model, const Callback<> &done);

private:
    void list(const QString &path, bool areLoaded, const Callback<Listing> &done);
    [[nodiscard]] Error unreachable(const Cause &reason) const;

    QUrl m_url;
    HttpClient m_client;
};

} // namespace mimamori
