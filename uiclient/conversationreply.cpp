#include "protocol/json.h"
#include "publictypes.h"
#include "turnstream.h"

#include <mimamori/conversation.h>

namespace mimamori {

ConversationReply::ConversationReply(TurnStream *stream, Conversation *conversation)
    : QObject(conversation)
    , m_stream(stream)
{
    stream->setParent(this);
    connect(stream, &TurnStream::textReceived, this, &ConversationReply::textReceived);
    connect(stream, &TurnStream::approvalRequested, this, [this](const Approval &approval) {
        Q_EMIT approvalRequested(
            {approval.id, approval.tool, approval.input, toPublic(approval.expiresAt), approval.description});
    });
    connect(stream, &TurnStream::questionAsked, this, [this](const UserQuestion &question) {
        Q_EMIT queryReceived({question.id, question.text, question.choices, toPublic(question.expiresAt)});
    });
    connect(stream, &TurnStream::waiting, this, [this](Wait what) { Q_EMIT waiting(toPublic(what)); });
    connect(stream, &TurnStream::thinkingReceived, this, &ConversationReply::thinkingReceived);
    connect(stream, &TurnStream::toolProgressed, this, [this](const ToolProgress &progress) {
        if (progress.outcome)
            Q_EMIT toolEnded(progress.tool, toPublic(*progress.outcome));
        else
            Q_EMIT toolStarted(progress.tool, progress.description);
    });
    connect(stream, &TurnStream::connectionChanged, this, &ConversationReply::connectionChanged);
    connect(stream, &TurnStream::finished, this, &ConversationReply::aboutToFinish);
    connect(stream, &TurnStream::finished, this, &ConversationReply::finished);
    connect(stream, &TurnStream::finished, this, &QObject::deleteLater);
}

ConversationReply::~ConversationReply() = default;

void ConversationReply::cancel()
{
    m_stream->cancel();
}

QString ConversationReply::requestId() const
{
    return m_stream->reply().requestId;
}

QString ConversationReply::text() const
{
    return m_stream->reply().answer;
}

bool ConversationReply::isRunning() const
{
    return !m_stream->isFinished();
}

QString ConversationReply::agent() const
{
    return m_stream->reply().agent;
}

Conversation::StopReason ConversationReply::stopReason() const
{
    return toPublic(m_stream->reply().stopReason);
}

std::optional<Conversation::Failure> ConversationReply::failure() const
{
    return publicFailure(m_stream->outcome());
}

QString ConversationReply::failureCode() const
{
    return failure().value_or(Conversation::Failure()).code;
}

QString ConversationReply::failureMessage() const
{
    return failure().value_or(Conversation::Failure()).message;
}

QList<Conversation::ToolCall> ConversationReply::toolCalls() const
{
    QList<Conversation::ToolCall> calls;
    for (const ToolReport &call : m_stream->reply().toolCalls)
        calls.append({call.tool, call.input, toPublic(call.outcome)});
    return calls;
}

QJsonObject ConversationReply::toJson() const
{
    return *parseJsonObject(serialize(m_stream->reply()));
}

} // namespace mimamori
