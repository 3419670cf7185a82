#pragma once

#include <mimamori/conversation.h>

#include <QAbstractListModel>

namespace mimamori {

/// What a chat shows of a Conversation, which makes it in messages() and keeps it up to date. The rows of one
/// question stay together, also while a later question waits.
///
/// As with any model, a slot of its signals must not change it: ask from there through a queued connection,
/// and delete with deleteLater().
class ConversationModel : public QAbstractListModel
{
    Q_OBJECT
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)

public:
    enum class Kind {
        Question,
        Answer,    ///< The model's text, up to the next Approval or Query.
        Approval,  ///< For Conversation::answerApproval().
        Query,     ///< For Conversation::answerQuery().
        ToolCall,  ///< What became of one, at the end of the answer.
        Shortfall, ///< The last row of an answer that is not whole, or has no text.
    };
    Q_ENUM(Kind)

    enum class Status {
        Settled,
        Streaming, ///< An Answer that may still grow. It is empty at first, and is removed if it stays so.
        // The rest are for an Approval or a Query.
        Open,
        Sending, ///< The person has responded, and the Brain has yet to confirm it.
        Approved,
        Refused,
        Answered,
        Expired,
        Failed, ///< The response did not reach the Brain, and may be given again.
    };
    Q_ENUM(Status)

    /// One for each field of Row, under that name in QML. The failure is "failureCode" and "failureMessage".
    enum Role {
        TextRole = Qt::DisplayRole,
        KindRole = Qt::UserRole,
        StatusRole,
        RequestIdRole,
        AgentRole,
        PromptIdRole,
        ToolRole,
        ChoicesRole,
        ResponseRole,
        OutcomeRole,
        StopReasonRole,
        FailureCodeRole,
        FailureMessageRole,
    };
    Q_ENUM(Role)

    struct Row
    {
        Kind kind = Kind::Question;
        Status status = Status::Settled;
        /// For an Approval or a ToolCall, its input as Conversation::describeInput() gives it.
        QString text{};
        QString requestId{};
        QString agent{};    ///< Who gave an Answer. Known at its end.
        QString promptId{}; ///< The id of an Approval or a Query.
        QString tool{};
        QStringList choices{};
        QString response{};                                   ///< What the person has answered to a Query.
        std::optional<Conversation::ToolOutcome> outcome{};   ///< Of a ToolCall.
        std::optional<Conversation::StopReason> stopReason{}; ///< Of a Shortfall.
        std::optional<Conversation::Failure> failure{}; ///< Of a Shortfall, or of a row that has Failed.
    };

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    /// The row must exist.
    [[nodiscard]] Row at(int row) const;
    /// An answer is under way.
    [[nodiscard]] bool isBusy() const;

Q_SIGNALS:
    void countChanged();
    void busyChanged();

private:
    friend class Conversation;
    using Turn = const ConversationReply *;
    struct Entry
    {
        Row row;
        Turn turn = nullptr; ///< Null once it has ended.
    };

    explicit ConversationModel(Conversation *conversation);

    void follow(const QString &message, Turn turn);
    /// Keeps the answers that are under way, and puts these in the place of all else.
    void restore(const QList<Conversation::Message> &history);
    /// Returns what to call with the Brain's confirmation.
    [[nodiscard]] Conversation::Done noteResponse(const QString &promptId, Status status,
                                                  const QString &response = {});

    void addText(Turn turn, const QString &piece);
    void addPrompt(Turn turn, const Row &prompt);
    void finish(Turn turn);
    void release(Turn turn);
    void append(Turn turn, Row row);
    void closeLastRow(Turn turn);
    void setStatus(int row, Status status);
    [[nodiscard]] int lastRowOf(Turn turn) const;
    [[nodiscard]] int rowOfPrompt(const QString &promptId) const;

    QList<Entry> m_entries;
};

} // namespace mimamori
