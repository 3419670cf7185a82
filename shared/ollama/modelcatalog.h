#pragma once

#include "platform/httpclient.h"

#include <QHash>

namespace mimamori {

/// Finds out which of an Ollama's models can chat, without loading any.
class ModelCatalog
{
public:
    using Transport = std::function<void(const HttpRequest &, const Callback<HttpReply> &)>;

    ModelCatalog(QUrl ollama, Duration timeout);
    /// The transport's errors are passed on as they are.
    ModelCatalog(QUrl ollama, Duration timeout, Transport transport);
    Q_DISABLE_COPY_MOVE(ModelCatalog)

    /// Sorted by name. Fails with ProviderUnreachable.
    void listChatModels(const Callback<QStringList> &done);
    /// What /api/show said about a model of the last list.
    [[nodiscard]] QJsonObject description(const QString &name) const;

    /// The model that a setting means: the one it names or, if it is empty, the only one there is.
    [[nodiscard]] static Result<QString> resolve(const QString &setting, const QStringList &chatModels);

private:
    struct Model
    {
        QString name;
        QString digest;
    };

    void classify(const QList<Model> &models, const Callback<QStringList> &done);
    [[nodiscard]] Error unreachable(const Cause &reason) const;

    QUrl m_ollama;
    Duration m_timeout;
    QList<Model> m_listed;
    QHash<QString, std::optional<QJsonObject>> m_descriptionsByDigest; ///< Nothing if it was refused.
    Transport m_send;
};

} // namespace mimamori
