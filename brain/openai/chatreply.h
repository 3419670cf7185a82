#pragma once

#include "openai/chatrequest.h"
#include "runtime/transcript.h"

namespace mimamori::openai {

/// Writes the answer to one request, either whole or as the events of a stream.
class ChatReply
{
public:
    explicit ChatReply(const ChatRequest &request);

    [[nodiscard]] QJsonObject whole(const TurnResult &result, const QString &reasoning = {}) const;
    [[nodiscard]] QByteArray textEvent(const QString &piece);
    [[nodiscard]] QByteArray reasoningEvent(const QString &piece);
    /// The tool calls, the reason for stopping, the usage if it was asked for, and the end mark.
    [[nodiscard]] QByteArray lastEvents(const TurnResult &result);

private:
    [[nodiscard]] QJsonObject envelope(const QString &type, const QJsonArray &choices) const;
    [[nodiscard]] QByteArray deltaEvent(QJsonObject delta, const QJsonValue &finishReason = {});

    QString m_id;
    QString m_agent;
    qint64 m_created;
    bool m_includesUsage;
    bool m_hasNamedRole = false;
};

} // namespace mimamori::openai
