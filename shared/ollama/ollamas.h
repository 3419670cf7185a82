#pragma once

#include "ollama/modelmanager.h"
#include "protocol/overview.h"

#include <QDateTime>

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
    };

    Ollamas(const Settings &settings, HomePaths paths);

    /// From now on, each request first takes up a config.toml that has changed, if that is valid.
    void followSettings(const QProcessEnvironment &environment) { m_environment = environment; }

    void read(const std::function<void(const Inventory &)> &done);
    /// For both, an empty provider means the main Ollama.
    void findLoaded(const QString &name, const QString &provider,
                    const Callback<std::optional<ModelStatus>> &done);
    void unload(const QString &name, const QString &provider, const Callback<> &done);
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

    void configure(const Settings &settings);
    void catchUpWithSettings();
    [[nodiscard]] Result<ModelManager *> managerOf(const QString &provider) const;

    HomePaths m_paths;
    std::optional<QProcessEnvironment> m_environment;
    std::pair<QDateTime, qint64> m_settingsStamp;
    QList<Member> m_members;
    bool m_isWatching = false;
};

} // namespace mimamori
