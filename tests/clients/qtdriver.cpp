#include "driver.h"

#include <mimamori/conversation.h>

#include <QMetaEnum>
#include <QRegularExpression>

namespace mimamori::test {
namespace {

/// DryRun becomes "dry_run".
template <typename Enum>
QString nameOf(Enum value)
{
    static const QRegularExpression wordBoundary(u"(?<=.)(?=[A-Z])"_s);
    return QString::fromLatin1(QMetaEnum::fromType<Enum>().valueToKey(static_cast<int>(value)))
        .replace(wordBoundary, u"_"_s)
        .toLower();
}

Conversation::Question questionIn(const QJsonObject &command)
{
    const QJsonObject options = command["options"_L1].toObject();
    Conversation::Question question{.message = command["message"_L1].toString(),
                                    .agent = options["agent"_L1].toString(),
                                    .dryRun = options["dry_run"_L1].toBool(),
                                    .interrupts = options["interrupts"_L1].toBool(),
                                    .requestId = command["id"_L1].toString(),
                                    .context = options["context"_L1].toString(),
                                    .reportsProgress = options["progress"_L1].toBool(),
                                    .linger = std::chrono::seconds(options["linger"_L1].toInt())};
    if (options.contains("png"_L1))
        question.images = {{u"image/png"_s, QByteArray::fromBase64(options["png"_L1].toString().toLatin1())}};
    if (options.contains("response_schema"_L1))
        question.responseSchema = options["response_schema"_L1].toObject();
    if (options.contains("max_output_tokens"_L1))
        question.maxOutputTokens = options["max_output_tokens"_L1].toInt();
    if (options.contains("think"_L1))
        question.think = options["think"_L1].toBool() ? Conversation::Think::On : Conversation::Think::Off;
    return question;
}

QJsonObject endingOf(const ConversationReply &reply)
{
    QJsonArray tools;
    for (const auto calls = reply.toolCalls(); const Conversation::ToolCall &call : calls)
        tools.append(u"%1 %2"_s.arg(call.tool, nameOf(call.outcome)));
    const Conversation::Failure failure = reply.failure().value_or(Conversation::Failure{.code = u"ok"_s});
    const QJsonObject json = reply.toJson();
    return {{u"text"_s, reply.text()},
            {u"stop_reason"_s, nameOf(reply.stopReason())},
            {u"agent"_s, json["agent"_L1]},
            {u"output_tokens"_s, json["usage"_L1]["output_tokens"_L1]},
            {u"tools"_s, tools},
            {u"code"_s, failure.code},
            {u"subject"_s, failure.subject},
            {u"provider_status"_s, failure.provider["status"_L1]},
            {u"tools_that_ran"_s, QJsonArray::fromStringList(failure.toolsThatRan)}};
}

class QtDriver : public Driver
{
public:
    explicit QtDriver(const Options &options)
        : m_conversation({.sessionId = options.sessionId,
                          .timeToLive = 1h,
                          .brainUrl = options.brainUrl.toString(),
                          .token = options.token})
    { }

protected:
    void send(const QJsonObject &command) override
    {
        const QString name = command["do"_L1].toString();
        const QString prompt = command["prompt"_L1].toString();
        const auto done = [this](const std::optional<Conversation::Failure> &failure) {
            reportResult(failure);
        };
        if (name == "ask"_L1)
            follow(m_conversation.ask(questionIn(command)));
        else if (name == "cancel"_L1)
            m_replies.value(command["id"_L1].toString())->cancel();
        else if (name == "approve"_L1)
            m_conversation.answerApproval(prompt, command["value"_L1].toBool(), done);
        else if (name == "answer"_L1)
            m_conversation.answerQuery(prompt, command["value"_L1].toString(), done);
        else if (name == "keep_alive"_L1)
            m_conversation.keepAlive(done);
        else if (name == "history"_L1)
            readHistory();
        else if (name == "remove"_L1)
            m_conversation.remove(done);
        else if (name == "ready"_L1)
            m_conversation.checkReadiness(done);
        else if (name == "warm"_L1)
            m_conversation.warm(command["value"_L1].toString(), done);
    }

    QList<QJsonObject> events() override { return m_events; }

private:
    void follow(ConversationReply *reply)
    {
        m_replies.insert(reply->requestId(), reply);
        const auto on = [this, reply](auto signal, const QString &name, auto describe) {
            QObject::connect(reply, signal, reply, [this, reply, name, describe](const auto &...arguments) {
                QJsonObject event = describe(arguments...);
                event.insert("on"_L1, name);
                event.insert("id"_L1, reply->requestId());
                m_events.append(event);
            });
        };
        const auto asText = [](const QString &text) { return QJsonObject{{u"text"_s, text}}; };
        on(&ConversationReply::textReceived, u"text"_s, asText);
        on(&ConversationReply::thinkingReceived, u"thinking"_s, asText);
        on(&ConversationReply::connectionChanged, u"connection"_s,
           [=](bool isConnected) { return asText(isConnected ? u"joined"_s : u"lost"_s); });
        on(&ConversationReply::waiting, u"waiting"_s,
           [=](Conversation::Wait what) { return asText(nameOf(what)); });
        on(&ConversationReply::toolStarted, u"tool"_s, [=](const QString &tool, const QString &description) {
            return asText(u"%1: %2"_s.arg(tool, description));
        });
        on(&ConversationReply::toolEnded, u"tool"_s,
           [=](const QString &tool, Conversation::ToolOutcome outcome) {
               return asText(u"%1 %2"_s.arg(tool, nameOf(outcome)));
           });
        on(&ConversationReply::approvalRequested, u"approval"_s, [](const Conversation::Approval &approval) {
            const QString text = u"%1 %2"_s.arg(approval.tool, Conversation::describeInput(approval.input));
            return QJsonObject{{u"prompt"_s, approval.id}, {u"text"_s, text}};
        });
        on(&ConversationReply::queryReceived, u"question"_s, [](const Conversation::Query &query) {
            const QString text = u"%1 %2"_s.arg(query.text, query.choices.join(u'/'));
            return QJsonObject{{u"prompt"_s, query.id}, {u"text"_s, text}};
        });
        on(&ConversationReply::finished, u"finished"_s, [reply] { return endingOf(*reply); });
    }

    void readHistory()
    {
        m_conversation.readHistory([this](const QList<Conversation::Message> &messages, const auto &failure) {
            QJsonArray lines;
            for (const Conversation::Message &message : messages) {
                const QString ending =
                    message.stopReason ? u" (%1)"_s.arg(nameOf(*message.stopReason)) : u""_s;
                lines.append(u"%1: %2%3"_s.arg(message.role, message.text, ending));
            }
            reportResult(failure, lines);
        });
    }

    void reportResult(const std::optional<Conversation::Failure> &failure, const QJsonArray &messages = {})
    {
        m_events.append(QJsonObject{{u"on"_s, u"result"_s},
                                    {u"code"_s, failure ? failure->code : u"ok"_s},
                                    {u"messages"_s, messages}});
    }

    QList<QJsonObject> m_events;
    QHash<QString, ConversationReply *> m_replies;
    Conversation m_conversation;
};

} // namespace

std::unique_ptr<Driver> makeQtDriver(const Driver::Options &options)
{
    return std::make_unique<QtDriver>(options);
}

} // namespace mimamori::test
