#include "conversation/brainfixture.h"

#include "protocol/conversation.h"
#include "support/rawconnection.h"
#include "support/testing.h"

#include <QDirIterator>

namespace mimamori::test {

BrainFixture::BrainFixture()
{
    home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
}

std::unique_ptr<Asking> BrainFixture::ask(const QString &message, QJsonObject fields) const
{
    fields.insert("message"_L1, message);
    if (!fields.contains("session_id"_L1))
        fields.insert("session_id"_L1, toString(session));
    return std::make_unique<Asking>(home.brainUrl(askPath), home.token(Role::Conversation), fields);
}

std::unique_ptr<Asking> BrainFixture::stream(const QString &message, QJsonObject fields) const
{
    fields.insert("stream"_L1, true);
    return ask(message, fields);
}

QJsonObject BrainFixture::inNewSession()
{
    return {{u"session_id"_s, toString(QUuid::createUuid())}};
}

ScriptedOllama::Chat &BrainFixture::nextChat()
{
    if (!waitUntil([this] { return ollama.chats.size() > m_chatsTaken; }))
        qFatal("No request has reached Ollama. The Brain's log:\n%s", qPrintable(home.brain->errors()));
    return *ollama.chats[m_chatsTaken++];
}

void BrainFixture::answerAllWith(const QString &text)
{
    ollama.onChat = [text](ScriptedOllama::Chat &chat) {
        chat.say(text);
        chat.finish();
    };
}

QStringList BrainFixture::linesOf(const QJsonValue &messages)
{
    return readList(messages, [](const QJsonObject &message) -> QString {
        return message["role"_L1].toString() + ": "_L1 + message["content"_L1].toString();
    });
}

Answer BrainFixture::postToSession(const QString &rest, const QJsonObject &body) const
{
    return post(home.brainUrl(sessionPath(session, rest)), home.token(Role::Conversation), body);
}

Answer BrainFixture::history() const
{
    return get(home.brainUrl(sessionPath(session, u"/history"_s)), home.token(Role::Conversation));
}

Answer BrainFixture::deleteSession() const
{
    RawConnection client(home.brainUrl());
    client.send("DELETE " + sessionPath(session).toUtf8()
                + " HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer " + home.token(Role::Conversation)
                + "\r\n\r\n");
    const RawConnection::Reply reply = client.takeReply();
    return {reply.status, reply.body, reply.json};
}

Answer BrainFixture::control(ActionKind kind, HaltLevel level) const
{
    return home.perform({.kind = kind, .dryRun = false, .level = level});
}

void BrainFixture::addTool(const QByteArray &name, const QByteArray &script, const QByteArray &grant)
{
    home.set("tools." + name + ".description", "\"For a test\"");
    home.set("tools." + name + ".command", "['sh', '-c', '''" + script + " ''']");
    home.set("agents.default.tools." + name, '"' + grant + '"');
}

QStringList BrainFixture::filesWith(const QByteArray &text) const
{
    QStringList names;
    for (QDirIterator files(home.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (readFile(files.next()).contains(text))
            names.append(QDir(home.path()).relativeFilePath(files.filePath()));
    }
    return names;
}

} // namespace mimamori::test
