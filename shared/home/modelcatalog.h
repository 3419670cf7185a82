#pragma once

#include "platform/httpclient.h"

#include <QHash>

namespace mimamori {

/// Finds out which of an Ollama's models can chat, without loading any.
class ModelCatalog
{
public:
    ModelCatalog(QUrl ollama, Duration timeout);

    /// Sorted by name. Fails with ProviderUnreachable.
    void listChatModels(const Callback<QStringList> &done);

    /// The model that a setting means: the one it names or, if it is empty, the only one there is.
    [[nodiscard]] static Result<QString> resolve(const QString &setting, const QStringList &chatModels);

private:
    struct Model
    {
        QString name;
        QString digest;
    };

    void classify(const QList<Model> &models, const Callback<QStringList> &done);
    [[nodiscard]] Error unreachable(const QString &reason) const;

    QUrl m_ollama;
    Duration m_timeout;
    QHash<QString, bool> m_canChatByDigest;
    HttpClient m_client;
};

} // namespace mimamori
