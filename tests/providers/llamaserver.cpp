#include "llamaserver.h"

#include "protocol/address.h"
#include "support/http.h"
#include "support/testing.h"
#include "support/tinymodel.h"

namespace mimamori::test {

LlamaServer::LlamaServer()
    : m_url(u"http://127.0.0.1:%1"_s.arg(reservePort()))
{ }

bool LlamaServer::isInstalled()
{
    return !findTool(u"llama-server"_s).isEmpty() && !findTool(u"python3"_s).isEmpty();
}

bool LlamaServer::start(const QStringList &modelOptions)
{
    return launch(modelOptions, {});
}

bool LlamaServer::startCallingTool(const QString &tool, const QString &argumentsJson)
{
    return launch(toolCallingOptions(tool, argumentsJson),
                  {u"--chat-template-file"_s, sourcePath(u"tests/fixtures/tool-calling.jinja"_s)});
}

bool LlamaServer::startThinking()
{
    return launch(thinkingOptions(),
                  {u"--chat-template-file"_s, sourcePath(u"tests/fixtures/thinking.jinja"_s)});
}

bool LlamaServer::launch(const QStringList &modelOptions, const QStringList &serverOptions)
{
    stop();
    const QString weights = m_folder.filePath(u"tiny.gguf"_s);
    if (!writeTinyModel(weights, modelOptions))
        return false;
    const QStringList options =
        u"--host 127.0.0.1 --port %1 --offline --no-ui -t 1 -c %2 -np 1 --alias tiny --api-key %3"_s
            .arg(QString::number(m_url.port()), QString::number(contextTokens), QLatin1StringView(key))
            .split(u' ');
    QProcessEnvironment environment;
    environment.insert(u"HOME"_s, m_folder.path());
    m_server = std::make_unique<ChildProcess>(
        findTool(u"llama-server"_s), QStringList{u"-m"_s, weights} + options + serverOptions, environment);
    return waitUntil([this] { return get(withPath(m_url, u"/health"_s)).status == 200; });
}

} // namespace mimamori::test
