#pragma once

#include "ollama/modelcatalog.h"
#include "ollama/ollamaclient.h"
#include "ollama/ollamasource.h"
#include "ollama/pendingunloads.h"
#include "settings/settings.h"

#include <QTimer>

namespace mimamori {

/// The models of one Ollama, which it asks itself, whether the Brain runs or not.
class ModelManager : public QObject
{
    Q_OBJECT

public:
    using Models = QList<ModelStatus>;

    /// For the default agent's Ollama.
    ModelManager(const Settings &settings, const HomePaths &paths);
    ModelManager(const OllamaSource &source, const HomePaths &paths);

    /// The Brain's models, then any other that is loaded. Answers within two seconds, and at once while
    /// Ollama is known to hang.
    void read(const Callback<Models> &done);
    /// The loaded model that goes by this name, or by another name for the same weights.
    void findLoaded(const QString &name, const Callback<std::optional<ModelStatus>> &done);
    /// For a name as Ollama lists it. Success means that the model is gone, or reads as unloading.
    void unload(const QString &name, const Callback<> &done);
    /// Asks for the unload of every loaded model, and reports once Ollama has answered for each.
    void unloadAll(const std::function<void()> &done);
    void listChatModels(const Callback<QStringList> &done) { m_catalog.listChatModels(done); }
    /// As of the last reading. Only chat models, once they have been told from the others.
    [[nodiscard]] QStringList installed() const { return m_chatModels.value_or(m_installed); }
    /// changed() is emitted only while watching.
    void setWatching(bool isWatching);

Q_SIGNALS:
    void changed();

private:
    struct Survey;

    void survey(bool needsChatModels, const std::function<void(const Survey &)> &done);
    void followUnload(const QString &name, int looksLeft, const Callback<> &done);
    void noteInstalled(const Survey &found);
    void noteUnload(const ModelStatus &model);
    void poll();
    void noteSilence(const Result<OllamaClient::Listing> &listing, Instant askedAt);
    void scheduleNextPoll();

    std::optional<QUrl> m_url;
    QStringList m_brainModels;
    QStringList m_installed;
    std::optional<QStringList> m_chatModels;
    OllamaClient m_ollama;
    ModelCatalog m_catalog;
    PendingUnloads m_pending;

    bool m_isWatching = false;
    bool m_isPolling = false;
    QTimer m_nextPoll;
    std::optional<Result<Models>> m_announced;
    /// Set while Ollama hangs. A request then always waits for it, so this is never old news.
    std::optional<Error> m_silence;
};

} // namespace mimamori
