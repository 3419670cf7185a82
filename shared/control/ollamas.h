#pragma once

#include "control/modelmanager.h"

namespace mimamori {

/// The models of every Ollama in the settings, which are asked side by side.
class Ollamas : public QObject
{
    Q_OBJECT

public:
    using Models = ModelManager::Models;

    struct Inventory
    {
        Models models;
        std::optional<Error> gap; ///< Of an Ollama that is out of reach while another answers.
    };

    Ollamas(const Settings &settings, const HomePaths &paths);

    /// The Brain's models first. Fails only if no Ollama answers.
    void read(const Callback<Inventory> &done);
    /// Wherever it is loaded, or only at the given provider. Empty only if each has said that it is not.
    void findLoaded(const QString &name, const QString &provider, const Callback<Models> &done);
    /// For what findLoaded() gave.
    void unload(const Models &models, const Callback<> &done);
    /// changed() is emitted only while watching.
    void setWatching(bool isWatching);

Q_SIGNALS:
    void changed();

private:
    struct Member
    {
        OllamaSource source;
        std::unique_ptr<ModelManager> manager;
    };
    using Ask = std::function<void(const Member &, const Callback<Models> &)>;

    /// Joins the answers in the order of the members, with the first error as the gap.
    void askAll(const Ask &ask, const std::function<void(const Inventory &, bool anyAnswered)> &done) const;

    std::vector<Member> m_members;
};

} // namespace mimamori
