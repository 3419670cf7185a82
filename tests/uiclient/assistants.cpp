#include "assistants.h"

#include "support/testing.h"

#include <QJsonArray>

#include <csignal>

namespace mimamori::test {
namespace {

constexpr int recitals = 150;
constexpr int tokensPerRecital = 12;

bool startUntilReady(Installation &home)
{
    return home.startBrain()
           && waitUntil([&] { return get(home.brainUrl(u"/health/ready"_s)).status == 200; });
}

} // namespace

ScriptedAssistant::ScriptedAssistant()
{
    // A request that only loads the model is no chat.
    ollama.onChat = [this](ScriptedOllama::Chat &chat) {
        if (chat.json.value("messages"_L1).toArray().isEmpty())
            ollama.chats.takeLast()->finish(u"load"_s);
    };
    home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
    home.set("agents.default.tools.lights", "'ask'");
    home.set("tools.lights.description", "'Switch the lights in a room'");
    home.set("tools.lights.command",
             "['/bin/sh', '-c', 'echo on >>\"$0\"', '" + home.path(u"lights"_s).toUtf8() + "']");
}

bool ScriptedAssistant::start()
{
    return startUntilReady(home);
}

ScriptedOllama::Chat *ScriptedAssistant::nextChat()
{
    return waitUntil([this] { return ollama.chats.size() > m_chatsTaken; })
               ? ollama.chats[m_chatsTaken++].get()
               : nullptr;
}

bool ScriptedAssistant::say(const QString &text)
{
    if (!beginToSay(text))
        return false;
    lastChat().finish();
    return true;
}

bool ScriptedAssistant::beginToSay(const QString &text)
{
    auto *chat = nextChat();
    if (chat)
        chat->say(text);
    return chat;
}

bool ScriptedAssistant::callLights(const QString &room, const QString &preface)
{
    auto *chat = nextChat();
    if (chat) {
        if (!preface.isEmpty())
            chat->say(preface);
        chat->callTool(u"lights"_s, QJsonObject{{u"room"_s, room}});
        chat->finish();
    }
    return chat;
}

bool ScriptedAssistant::askUser()
{
    auto *chat = nextChat();
    if (chat) {
        chat->callTool(u"ask_user"_s, object("{'question': 'Which room?', 'choices': ['hall', '台所']}"));
        chat->finish();
    }
    return chat;
}

qsizetype ScriptedAssistant::lightsSwitched() const
{
    return readFile(home.path(u"lights"_s)).count('\n');
}

TinyAssistant::TinyAssistant()
{
    home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
    home.set("agents.default.max_output_tokens", QByteArray::number(recitals * tokensPerRecital));
    home.set("brain.drain_s", "60");
}

bool TinyAssistant::start()
{
    return ollama.start() && ollama.createModel(u"tiny"_s) && ollama.load(u"tiny"_s) && startUntilReady(home);
}

bool TinyAssistant::holdAnswerOnce(const std::function<bool()> &condition) const
{
    return waitUntil([&] {
        releaseAnswer();
        QTest::qSleep(20);
        ollama.signalModelProcesses(SIGSTOP);
        return condition();
    });
}

void TinyAssistant::releaseAnswer() const
{
    ollama.signalModelProcesses(SIGCONT);
}

QString TinyAssistant::wholeAnswer()
{
    return u"Hello from tiny. こんにちは、世界🌸。\n"_s.repeated(recitals);
}

} // namespace mimamori::test
