#pragma once

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QObject>
#include <QUuid>
#include <QVariantMap>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace mimamori {

class ConversationModel;
class ConversationReply;
class TurnStream;

/// One session with the Brain. It needs no UiClient: a program that only converses is not watched over.
///
/// No call waits for the network. Signals and callbacks come from the event loop, never after the
/// conversation has been deleted, and may delete it. Treat all text that they bring as plain text.
class Conversation : public QObject
{
    Q_OBJECT
    Q_MOC_INCLUDE(<mimamori / conversationmodel.h>)
    Q_PROPERTY(QUuid sessionId READ sessionId CONSTANT)
    Q_PROPERTY(mimamori::ConversationModel *messages READ messages CONSTANT)

public:
    /// Name the fields that you set, here and in Question: later releases add more at the end.
    struct Options
    {
        /// Null: a new session. Give a former sessionId() to carry on with it.
        QUuid sessionId{};
        /// How long the Brain keeps the session after its last use. Unset: a day.
        std::optional<std::chrono::seconds> timeToLive{};

        /// As in UiClient::Options. Empty: looked up.
        QString brainUrl{};
        QString token{};
        QString home{};
    };

    struct Image
    {
        QString mimeType{};
        QByteArray data{}; ///< The file's bytes.
    };

    enum class Think { Off, On, Low, Medium, High };
    Q_ENUM(Think)

    struct Question
    {
        QString message{};
        /// Empty: the default agent.
        QString agent{};
        QList<Image> images{};
        /// The answer is then JSON that follows this JSON Schema.
        std::optional<QJsonObject> responseSchema{};
        std::optional<int> maxOutputTokens{};
        /// Tools report what they would have done, and do nothing.
        bool dryRun = false;
        /// Cancels the session's answer in progress, instead of waiting for it.
        bool interrupts = false;
        /// Empty: a new one. With that of a former reply, the Brain repeats that answer and runs nothing.
        QString requestId{};
        /// Unset: as the agent's settings say.
        std::optional<Think> think{};
        /// Up to 4 KiB for the model about this turn, such as "spoken aloud, in the kitchen".
        QString context{};
        /// The reply also says what it waits for, what the model thinks, and which tools run.
        bool reportsProgress = false;
        /// In place of responseSchema, whose keys Qt sorts. A model writes them in the order in which they
        /// stand.
        QByteArray responseSchemaJson{};
        /// For so long, up to ten minutes, the answer outlives a lost connection, and the reply tries to join
        /// it again. It also outlives a deleted reply: ask the same with its requestId to get the rest.
        std::chrono::seconds linger{};
    };

    struct Failure
    {
        /// Stable: "unreachable", "bad_reply", "invalid_settings", or one of the Brain's, such as "halted".
        QString code{};
        /// Names the cause and the remedy.
        QString message{};
        /// The address or model in question, for a message of your own.
        QString subject{};
        /// Before an answer failed. Asking again may repeat their effects. Not known after a lost connection.
        QStringList toolsThatRan{};
        /// If the provider refused: its "status", "type", "code", "param" and "retry_after".
        QJsonObject provider{};
    };

    enum class StopReason {
        End,       ///< The answer is whole.
        ToolUse,   ///< The model wanted more tool calls than its agent allows.
        MaxTokens, ///< It reached the limit of its length.
        Aborted,   ///< It was cancelled or halted, or it failed.
        Refusal,   ///< The model declined to answer.
    };
    Q_ENUM(StopReason)

    enum class ToolOutcome {
        Done,
        Failed,
        Denied,    ///< By the agent's settings, or by a halt.
        Refused,   ///< By a person, or for want of one.
        Cancelled, ///< The answer ended first.
        DryRun,    ///< It would have run.
    };
    Q_ENUM(ToolOutcome)

    struct ToolCall
    {
        QString tool{};
        QJsonValue input{};
        ToolOutcome outcome = ToolOutcome::Done;
    };

    enum class Wait {
        Queue, ///< For an earlier question of the session.
        Model, ///< For its first token. It may have to be loaded.
    };
    Q_ENUM(Wait)

    /// The model wants to call a tool that needs a person's consent.
    struct Approval
    {
        QString id{};
        QString tool{};
        QJsonObject input{};
        QDateTime expiresAt{}; ///< On the Brain's clock. No answer by then is a refusal.
        QString description{}; ///< The tool's.
    };

    /// The model asks back, through the tool ask_user.
    struct Query
    {
        QString id{};
        QString text{};
        QStringList choices{}; ///< Any other answer is taken too.
        QDateTime expiresAt{}; ///< On the Brain's clock. The model then goes on without an answer.
    };

    struct Message
    {
        QString role{}; ///< "user", "assistant" or "tool"
        QString text{};
        QJsonArray blocks{}; ///< All of it, with images and tool calls, as the Brain stores it.
        QString requestId{};
        QDateTime createdAt{};
        std::optional<StopReason> stopReason{}; ///< On the last message of an answer.
        QString agent{};
        QString failureCode{}; ///< In place of the stopReason, if the answer failed.
    };

    /// Given nothing on success. A call that has none reports a failure through callFailed().
    using Done = std::function<void(const std::optional<Failure> &)>;
    using HistoryDone = std::function<void(const QList<Message> &, const std::optional<Failure> &)>;

    /// Reads the settings. If they are bad, every call fails with "invalid_settings".
    explicit Conversation(const Options &options, QObject *parent = nullptr);
    explicit Conversation(QObject *parent = nullptr);
    /// Hangs up, which cancels the answers in progress unless they linger. The session stays.
    ~Conversation() override;

    [[nodiscard]] QUuid sessionId() const;
    /// Belongs to the conversation, and has all that is asked from the first call of this on.
    [[nodiscard]] ConversationModel *messages();
    /// Fills messages() with the session's history. A session that the Brain does not know has an empty one.
    Q_INVOKABLE void loadMessages(const Done &done = {});

    /// The reply belongs to the conversation, and deletes itself after its finished().
    ConversationReply *ask(const Question &question);
    /// ask() for QML. The options have the names in Question, and linger is in milliseconds. If one is bad,
    /// the reply fails and nothing is asked.
    Q_INVOKABLE mimamori::ConversationReply *send(const QString &message, const QVariantMap &options = {});
    /// Cancels every reply that has not finished.
    Q_INVOKABLE void cancel();
    /// Fails with "unknown_approval" if it was answered already, or is too late.
    Q_INVOKABLE void answerApproval(const QString &approvalId, bool approves, const Done &done = {});
    /// An empty answer lets the model go on without one. Fails with "unknown_question" likewise.
    Q_INVOKABLE void answerQuery(const QString &queryId, const QString &answer, const Done &done = {});

    /// Begins the time to live anew. Like readHistory(), it fails with "unknown_session" before the first
    /// question and once the session is gone.
    Q_INVOKABLE void keepAlive(const Done &done = {});
    void readHistory(const HistoryDone &done);
    /// Deletes the session and all its text. The next question begins an empty one.
    Q_INVOKABLE void remove(const Done &done = {});
    /// Whether the Brain would take a question now, or why not: "halted", "no_model" and so on.
    void checkReadiness(const Done &done);
    /// Has the agent's model loaded, ahead of a question. Empty: the default agent.
    Q_INVOKABLE void warm(const QString &agent = {}, const Done &done = {});

    /// A tool's input on one line, with whatever could hide or reorder text spelt out.
    [[nodiscard]] static QString describeInput(const QJsonValue &input);

Q_SIGNALS:
    /// Of a call that was given no callback, as none from QML is.
    void callFailed(const QString &code, const QString &message);

private:
    [[nodiscard]] Done orCallFailed(const Done &done);
    ConversationReply *replyFrom(TurnStream *stream, const QString &message);

    struct Private;
    std::unique_ptr<Private> d;
};

/// One answer as it arrives. Deleting it hangs up, which cancels the answer unless it lingers; no signal
/// follows.
class ConversationReply : public QObject
{
    Q_OBJECT
    Q_PROPERTY(QString requestId READ requestId CONSTANT)
    Q_PROPERTY(QString text READ text NOTIFY textReceived)
    Q_PROPERTY(bool running READ isRunning NOTIFY finished)
    Q_PROPERTY(QString agent READ agent NOTIFY finished)
    Q_PROPERTY(mimamori::Conversation::StopReason stopReason READ stopReason NOTIFY finished)
    Q_PROPERTY(QString failureCode READ failureCode NOTIFY finished)
    Q_PROPERTY(QString failureMessage READ failureMessage NOTIFY finished)

public:
    ~ConversationReply() override;

    /// finished() follows, within two seconds even if the Brain does not answer, but not before a tool that
    /// must not be cut has ended.
    Q_INVOKABLE void cancel();

    [[nodiscard]] QString requestId() const;
    /// All that has arrived so far.
    [[nodiscard]] QString text() const;
    /// Until finished().
    [[nodiscard]] bool isRunning() const;
    /// The one that answered. Known only at the end, and not after a failure.
    [[nodiscard]] QString agent() const;

    /// Aborted until the Brain has said otherwise, so an answer that was cut short never looks whole.
    [[nodiscard]] Conversation::StopReason stopReason() const;
    /// Nothing if the answer ended in order, or was cancelled.
    [[nodiscard]] std::optional<Conversation::Failure> failure() const;
    /// Empty if there is no failure().
    [[nodiscard]] QString failureCode() const;
    [[nodiscard]] QString failureMessage() const;
    /// What became of each. Known only at the end, and not after a failure.
    [[nodiscard]] QList<Conversation::ToolCall> toolCalls() const;
    /// In the form of the Brain's reply to POST /ask, which also has the token counts.
    [[nodiscard]] Q_INVOKABLE QJsonObject toJson() const;

Q_SIGNALS:
    /// The next piece of text().
    void textReceived(const QString &piece);
    /// The answer waits for Conversation::answerApproval().
    void approvalRequested(const mimamori::Conversation::Approval &approval);
    /// The answer waits for Conversation::answerQuery().
    void queryReceived(const mimamori::Conversation::Query &query);
    /// The connection to an answer that lingers was lost, or has been made again.
    void connectionChanged(bool isConnected);
    // Only for a question that reportsProgress.
    void waiting(mimamori::Conversation::Wait what);
    /// No part of text().
    void thinkingReceived(const QString &piece);
    void toolStarted(const QString &tool, const QString &description);
    /// Also for a call that was never let start.
    void toolEnded(const QString &tool, mimamori::Conversation::ToolOutcome outcome);
    /// Brings Conversation::messages() up to date first, since QML hears finished() before any C++ slot.
    void aboutToFinish();
    /// Exactly once, and last.
    void finished();

private:
    friend class Conversation;
    ConversationReply(TurnStream *stream, Conversation *conversation);

    TurnStream *m_stream; ///< A child.
};

} // namespace mimamori
