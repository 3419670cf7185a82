#include "support/ollama.h"

#include "protocol/address.h"
#include "support/http.h"
#include "support/testing.h"
#include "support/tinymodel.h"

#include <QDir>

#include <QCryptographicHash>
#include <csignal>

namespace mimamori::test {

Ollama::Ollama()
    : m_url(u"http://127.0.0.1:%1"_s.arg(reservePort()))
{
    m_environment.insert(u"PATH"_s, qEnvironmentVariable("PATH"));
    m_environment.insert(u"HOME"_s, m_folder.path());
    m_environment.insert(u"OLLAMA_MODELS"_s, m_folder.filePath(u"models"_s));
    m_environment.insert(u"OLLAMA_HOST"_s, m_url.authority());
    m_environment.insert(u"OLLAMA_NO_CLOUD"_s, u"1"_s);
}

bool Ollama::isInstalled()
{
    return !findTool(u"ollama"_s).isEmpty() && !findTool(u"python3"_s).isEmpty();
}

bool Ollama::start()
{
    m_server = std::make_unique<ChildProcess>(findTool(u"ollama"_s), QStringList{u"serve"_s}, m_environment);
    return waitUntil([this] { return get(withPath(m_url, u"/api/version"_s)).status == 200; });
}

void Ollama::stop()
{
    signalModelProcesses(SIGKILL);
    m_server.reset();
}

void Ollama::signalModelProcesses(int signalNumber) const
{
    if (!m_server || !m_server->isRunning())
        return;
    const QByteArray parentLine = "\nPPid:\t" + QByteArray::number(m_server->pid()) + '\n';
    for (const QStringList ids = QDir(u"/proc"_s).entryList(QDir::Dirs); const QString &id : ids) {
        if (id.toInt() > 0 && readFile(u"/proc/%1/status"_s.arg(id)).contains(parentLine))
            ::kill(id.toInt(), signalNumber);
    }
}

bool Ollama::createModel(const QString &name, const QStringList &options)
{
    return createModel(name, options, {});
}

bool Ollama::createModel(const QString &name, const QStringList &options, const QByteArray &modelFileLines)
{
    const QString weights = m_folder.filePath(name + ".gguf"_L1);
    const QString modelFile = m_folder.filePath(u"Modelfile"_s);
    writeFile(modelFile, "FROM " + weights.toUtf8() + "\nPARAMETER num_thread 1\n" + modelFileLines + '\n');
    return writeTinyModel(weights, options)
           && runToEnd(findTool(u"ollama"_s), {u"create"_s, name, u"-f"_s, modelFile}, m_environment).exitCode
                  == 0;
}

bool Ollama::createToolCallingModel(const QString &name, const QString &tool, const QString &argumentsJson)
{
    // Ollama learns from the template both that the model takes tools and how it marks a call.
    const QByteArray prompt = "{{ range .Tools }}{{ .Function }}\n{{ end }}"
                              "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}"
                              "{{ if .ToolCalls }}<tool_call>{{ range .ToolCalls }}"
                              "{\"name\": \"{{ .Function.Name }}\", \"arguments\": {{ .Function.Arguments }}}"
                              "{{ end }}</tool_call>{{ end }}<|im_end|>\n{{ end }}<|im_start|>assistant\n";
    return createModel(name, toolCallingOptions(tool, argumentsJson), "TEMPLATE \"\"\"" + prompt + "\"\"\"");
}

bool Ollama::createThinkingModel(const QString &name, bool comesToAnEnd)
{
    const QByteArray prompt =
        "{{ range .Messages }}<|im_start|>{{ .Role }}\n"
        "{{ if .Thinking }}<think>{{ .Thinking }}</think>{{ end }}{{ .Content }}<|im_end|>\n"
        "{{ end }}<|im_start|>assistant\n";
    return createModel(name,
                       comesToAnEnd ? thinkingOptions() : QStringList{u"--say"_s, u"<think>"_s, u"Hmm, "_s},
                       "TEMPLATE \"\"\"" + prompt + "\"\"\"");
}

bool Ollama::damageWeights(const QString &name) const
{
    const QByteArray weights = readFile(m_folder.filePath(name + ".gguf"_L1));
    const QByteArray digest = QCryptographicHash::hash(weights, QCryptographicHash::Sha256).toHex();
    const QString blob = m_folder.filePath("models/blobs/sha256-"_L1 + QLatin1StringView(digest));
    if (!QFile::exists(blob))
        return false;
    writeFile(blob, QByteArray(weights).replace("attn_q.weight", "attn_x.weight"));
    return true;
}

bool Ollama::removeModel(const QString &name) const
{
    // "ollama rm" would unload the model first.
    return QFile::remove(
        m_folder.filePath(u"models/manifests/registry.ollama.ai/library/%1/latest"_s.arg(name)));
}

bool Ollama::load(const QString &name, int keepAliveSeconds) const
{
    // Of all routes, only this one loads chat and embedding models alike.
    const QJsonObject request{{u"model"_s, name}, {u"keep_alive"_s, keepAliveSeconds}};
    return post(withPath(m_url, u"/api/embed"_s), {}, request).status == 200;
}

bool Ollama::unload(const QString &name) const
{
    const QJsonObject request{{u"model"_s, name}, {u"keep_alive"_s, 0}};
    return post(withPath(m_url, u"/api/generate"_s), {}, request).status == 200;
}

qsizetype Ollama::loadedModelCount() const
{
    return get(withPath(m_url, u"/api/ps"_s))["models"].toArray().size();
}

} // namespace mimamori::test
