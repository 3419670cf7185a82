#pragma once

#include "support/scriptedserver.h"

namespace mimamori::test {

/// An Ollama with one loaded model, "tiny", whose answers the test gives piece by piece. It refuses by itself
/// what the real one refuses, and fails the test on a route that a Brain has no business with.
class ScriptedOllama
{
public:
    /// One POST /api/chat. As with the real one, no head is sent before the first piece.
    class Chat : public ScriptedCall
    {
    public:
        explicit Chat(const ScriptedCall &call);

        void say(const QString &text);
        void think(const QString &text);
        void callTool(const QString &name, const QJsonValue &arguments);
        /// It reports a token of input for each message, and one of output for each piece.
        void finish(const QString &doneReason = u"stop"_s, std::optional<int> inputTokens = {});
        /// After the first piece the status stays 200, and the error is the last line.
        void refuse(int status, const QString &message);
        void endWithoutMark() { endStream(); }

    private:
        void sendLine(QJsonObject message, QJsonObject line = {{u"done"_s, false}});

        int m_pieces = 0;
    };

    ScriptedOllama();

    [[nodiscard]] QUrl url() const { return m_server.url(); }

    // A change is a replaced model, which a running Brain takes a few seconds to notice.
    bool tools = true;
    bool vision = false;
    bool thinking = false;
    int contextTokens = 4096;
    QString version = u"0.24.0"_s;
    bool listsCloudModel = false; ///< With its cloud off, so that it refuses to describe it.

    QList<std::shared_ptr<Chat>> chats;
    std::function<void(Chat &)> onChat; ///< Called once the chat is in the list.

private:
    void serve(ScriptedCall &call);
    void serveChat(ScriptedCall &call);
    [[nodiscard]] QJsonObject listing() const;
    [[nodiscard]] QJsonObject description() const;

    ScriptedServer m_server;
};

} // namespace mimamori::test
