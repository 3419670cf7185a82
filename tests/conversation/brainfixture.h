#pragma once

#include "conversation/asking.h"
#include "support/installation.h"
#include "support/scriptedollama.h"

namespace mimamori::test {

/// A real Brain before an Ollama that the test speaks through, and one session with it.
class BrainFixture
{
public:
    BrainFixture();

    /// In the session, unless the fields name another.
    std::unique_ptr<Asking> ask(const QString &message, QJsonObject fields = {}) const;
    std::unique_ptr<Asking> stream(const QString &message, QJsonObject fields = {}) const;
    [[nodiscard]] static QJsonObject inNewSession();

    /// Waits for Ollama's next request.
    ScriptedOllama::Chat &nextChat();
    /// From now on Ollama says this, whatever it is asked.
    void answerAllWith(const QString &text);
    /// Each message as "role: content".
    [[nodiscard]] static QStringList linesOf(const QJsonValue &messages);

    Answer postToSession(const QString &rest, const QJsonObject &body = {}) const;
    [[nodiscard]] Answer history() const;
    [[nodiscard]] QStringList historyLines() const { return linesOf(history()["messages"]); }
    Answer deleteSession() const;
    /// A real run, as admin.
    Answer control(ActionKind kind, HaltLevel level = HaltLevel::Abort) const;

    /// An operator's tool that runs this shell script in the home, granted to the default agent.
    void addTool(const QByteArray &name, const QByteArray &script, const QByteArray &grant = "allow");
    /// The files that hold the text, by their paths in the home.
    [[nodiscard]] QStringList filesWith(const QByteArray &text) const;

    ScriptedOllama ollama;
    Installation home;
    const QUuid session = QUuid::createUuid();

private:
    qsizetype m_chatsTaken = 0;
};

} // namespace mimamori::test
