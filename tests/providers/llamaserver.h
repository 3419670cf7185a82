#pragma once

#include "support/childprocess.h"

#include <QTemporaryDir>
#include <QUrl>

namespace mimamori::test {

/// llama.cpp's real server on a port of its own, with one model that it calls "tiny".
class LlamaServer
{
public:
    static constexpr char key[] = "llama-test-key";
    static constexpr int contextTokens = 2048;

    LlamaServer();

    [[nodiscard]] static bool isInstalled();
    [[nodiscard]] QUrl url() const { return m_url; }

    /// The options are those of tests/tools/make_tiny_gguf.py.
    [[nodiscard]] bool start(const QStringList &modelOptions = {});
    /// With a model that makes this one call, whatever it is asked.
    [[nodiscard]] bool startCallingTool(const QString &tool, const QString &argumentsJson);
    /// With a model that recites some thinking, under a template that can turn thinking off.
    [[nodiscard]] bool startThinking();
    void stop() { m_server.reset(); }

private:
    [[nodiscard]] bool launch(const QStringList &modelOptions, const QStringList &serverOptions);

    QTemporaryDir m_folder;
    QUrl m_url;
    std::unique_ptr<ChildProcess> m_server;
};

} // namespace mimamori::test
