#pragma once

#include "support/childprocess.h"

#include <QTemporaryDir>
#include <QUrl>

namespace mimamori::test {

/// The real Ollama on a port and a folder of its own, with models that are a few hundred kB each.
class Ollama
{
public:
    Ollama();
    ~Ollama() { stop(); }
    Q_DISABLE_COPY_MOVE(Ollama)

    [[nodiscard]] static bool isInstalled();
    [[nodiscard]] QUrl url() const { return m_url; }

    /// Before start(). By default it unloads one to make room for a fourth.
    void keepLoaded(int models)
    {
        m_environment.insert(u"OLLAMA_MAX_LOADED_MODELS"_s, QString::number(models));
    }
    [[nodiscard]] bool start();
    void stop();
    void sendSignal(int signalNumber) { m_server->sendSignal(signalNumber); }
    /// To the process that the server has started for each loaded model.
    void signalModelProcesses(int signalNumber) const;
    /// The options are those of tests/tools/make_tiny_gguf.py.
    [[nodiscard]] bool createModel(const QString &name, const QStringList &options = {});
    [[nodiscard]] bool createModel(const QString &name, const QStringList &options,
                                   const QByteArray &modelFileLines);
    /// It makes this one call and stops, whatever it is asked, and so again after the call's result.
    [[nodiscard]] bool createToolCallingModel(const QString &name, const QString &tool,
                                              const QString &argumentsJson);
    /// It thinks "Let me ponder." and answers "The answer is 42.", or else thinks until its limit.
    [[nodiscard]] bool createThinkingModel(const QString &name, bool comesToAnEnd = true);
    /// It stays listed, and cannot be loaded.
    [[nodiscard]] bool damageWeights(const QString &name) const;
    [[nodiscard]] bool removeModel(const QString &name) const;
    /// A negative time keeps it for ever.
    [[nodiscard]] bool load(const QString &name, int keepAliveSeconds = 300) const;
    [[nodiscard]] bool unload(const QString &name) const;
    [[nodiscard]] qsizetype loadedModelCount() const;

private:
    QTemporaryDir m_folder;
    QUrl m_url;
    QProcessEnvironment m_environment;
    std::unique_ptr<ChildProcess> m_server;
};

} // namespace mimamori::test
