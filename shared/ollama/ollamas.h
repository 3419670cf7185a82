#pragma once

#include "ollama/modelmanager.h"
#include "protocol/overview.h"

namespace mimamori {

/// The models of every Ollama in the settings, which are asked side by side.
class Ollamas : public QObject
{
    Q_OBJECT

public:
    using Models = ModelManager::Models;

    struct Inventory
    {
        Result<Models> main;
        QList<OtherOllama> others;
        QStringList installed{}; ///< At the main one.
    };

    Ollamas(const Settings &settings, HomePaths paths);

    void configure(const Settings &settings);
    /// Those that have the main Ollama's address.
    [[nodiscard]] QStringList mainProviders() const { return m_members.constFirst().source.providers; }

    void read(const std::function<void(const Inventory &)> &done);
    /// Of the main Ollama.
    void listChatModels(const Callback<QStringList> &done)
    {
        m_members.constFirst().manager->listChatModels(done);
    }
    /// For both, an empty provider means the main Ollama.
    void findLoaded(const QString &name, const QString &provider,
                    const Callback<std::optional<ModelStatus>> &done);
    void unload(const QString &name, const QString &provider, const Callback<> &done);
    /// Unloads every model of those that use the GPU. One that stays shows in the next reading.
    void freeGpu(const std::function<void()> &done);
    /// changed() is emitted only while watching.
    void setWatching(bool isWatching);

Q_SIGNALS:
    void changed();

private:
    struct Member
    {
        OllamaSource source;
        ModelManager *manager;
    };

    [[nodiscard]] Result<ModelManager *> managerOf(const QString &provider) const;

    HomePaths m_paths;

    QList<Member> m_members;
    bool m_isWatching = false;
};

} // namespace mimamori
