#pragma once

#include "support/installation.h"
#include "support/ollama.h"
#include "support/scriptedollama.h"

namespace mimamori::test {

/// The real Brain, with a model whose words the test gives, and a tool "lights" that needs approval.
class ScriptedAssistant
{
public:
    ScriptedAssistant();

    /// Waits until the Brain is ready.
    [[nodiscard]] bool start();
    /// Waits for the next request to the model. Null if none comes.
    [[nodiscard]] ScriptedOllama::Chat *nextChat();
    /// Each answers the next request to the model.
    [[nodiscard]] bool say(const QString &text);
    [[nodiscard]] bool beginToSay(const QString &text);
    [[nodiscard]] bool callLights(const QString &room = u"hall"_s, const QString &preface = {});
    /// Asks "Which room?", with the choices "hall" and "台所".
    [[nodiscard]] bool askUser();
    [[nodiscard]] ScriptedOllama::Chat &lastChat() const { return *ollama.chats.constLast(); }
    /// How often the tool has really run.
    [[nodiscard]] qsizetype lightsSwitched() const;

    ScriptedOllama ollama;
    Installation home;

private:
    qsizetype m_chatsTaken = 0;
};

/// The real Brain and the real Ollama, whose answer is long enough to be held in flight.
class TinyAssistant
{
public:
    TinyAssistant();

    /// Waits until the Brain is ready and the model loaded.
    [[nodiscard]] bool start();
    /// Lets the model run a moment at a time, and leaves it frozen once the condition holds.
    [[nodiscard]] bool holdAnswerOnce(const std::function<bool()> &condition) const;
    void releaseAnswer() const;
    [[nodiscard]] static QString wholeAnswer();

    Ollama ollama;
    Installation home;
};

} // namespace mimamori::test
