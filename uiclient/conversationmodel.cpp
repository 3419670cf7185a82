#include <mimamori/conversationmodel.h>

#include "protocol/literals.h"

namespace mimamori {
namespace {

template <typename Enum>
QVariant numberOrNothing(const std::optional<Enum> &value)
{
    return value ? QVariant(static_cast<int>(*value)) : QVariant();
}

/// The text after a tool call begins with a blank line.
QString withoutLeadingBreaks(const QString &text)
{
    return text.sliced(std::ranges::find_if(text, [](QChar each) { return each != u'\n'; }) - text.begin());
}

QList<ConversationModel::Row> rowsOf(const Conversation::Message &message)
{
    using enum ConversationModel::Kind;
    QList<ConversationModel::Row> rows;
    const bool isAnswer = message.role == "assistant"_L1 && !message.text.trimmed().isEmpty();
    if (message.role == "user"_L1)
        rows.append({.kind = Question, .text = message.text});
    else if (isAnswer)
        rows.append({.kind = Answer, .text = withoutLeadingBreaks(message.text), .agent = message.agent});

    if (!message.failureCode.isEmpty()) {
        rows.append({.kind = Shortfall,
                     .stopReason = Conversation::StopReason::Aborted,
                     .failure = Conversation::Failure{.code = message.failureCode}});
    } else if (message.stopReason && (message.stopReason != Conversation::StopReason::End || !isAnswer)) {
        rows.append({.kind = Shortfall, .stopReason = message.stopReason});
    }
    for (ConversationModel::Row &row : rows)
        row.requestId = message.requestId;
    return rows;
}

} // namespace

ConversationModel::ConversationModel(Conversation *conversation)
    : QAbstractListModel(conversation)
{
    connect(this, &ConversationModel::rowsInserted, this, &ConversationModel::countChanged);
    connect(this, &ConversationModel::rowsRemoved, this, &ConversationModel::countChanged);
    connect(this, &ConversationModel::modelReset, this, &ConversationModel::countChanged);
}

int ConversationModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant ConversationModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Row &row = m_entries[index.row()].row;
    switch (role) {
    case TextRole:
        return row.text;
    case KindRole:
        return static_cast<int>(row.kind);
    case StatusRole:
        return static_cast<int>(row.status);
    case RequestIdRole:
        return row.requestId;
    case AgentRole:
        return row.agent;
    case PromptIdRole:
        return row.promptId;
    case ToolRole:
        return row.tool;
    case ChoicesRole:
        return row.choices;
    case ResponseRole:
        return row.response;
    case OutcomeRole:
        return numberOrNothing(row.outcome);
    case StopReasonRole:
        return numberOrNothing(row.stopReason);
    case FailureCodeRole:
        return row.failure ? row.failure->code : QString();
    case FailureMessageRole:
        return row.failure ? row.failure->message : QString();
    default:
        return {};
    }
}

QHash<int, QByteArray> ConversationModel::roleNames() const
{
    return {{TextRole, "text"},
            {KindRole, "kind"},
            {StatusRole, "status"},
            {RequestIdRole, "requestId"},
            {AgentRole, "agent"},
            {PromptIdRole, "promptId"},
            {ToolRole, "tool"},
            {ChoicesRole, "choices"},
            {ResponseRole, "response"},
            {OutcomeRole, "outcome"},
            {StopReasonRole, "stopReason"},
            {FailureCodeRole, "failureCode"},
            {FailureMessageRole, "failureMessage"}};
}

ConversationModel::Row ConversationModel::at(int row) const
{
    return m_entries.at(row).row;
}

bool ConversationModel::isBusy() const
{
    return std::ranges::any_of(m_entries, &Entry::turn);
}

void ConversationModel::follow(const QString &message, Turn turn)
{
    const bool wasBusy = isBusy();
    beginInsertRows({}, rowCount(), rowCount());
    m_entries.append({{.kind = Kind::Question, .text = message, .requestId = turn->requestId()}, turn});
    endInsertRows();
    append(turn, {.kind = Kind::Answer, .status = Status::Streaming});

    connect(turn, &ConversationReply::textReceived, this,
            [this, turn](const QString &piece) { addText(turn, piece); });
    connect(turn, &ConversationReply::approvalRequested, this, [this, turn](const auto &approval) {
        addPrompt(turn, {.kind = Kind::Approval,
                         .status = Status::Open,
                         .text = Conversation::describeInput(approval.input),
                         .promptId = approval.id,
                         .tool = approval.tool});
    });
    connect(turn, &ConversationReply::queryReceived, this, [this, turn](const auto &query) {
        addPrompt(turn, {.kind = Kind::Query,
                         .status = Status::Open,
                         .text = query.text,
                         .promptId = query.id,
                         .choices = query.choices});
    });
    connect(turn, &ConversationReply::aboutToFinish, this, [this, turn] { finish(turn); });
    connect(turn, &QObject::destroyed, this, [this, turn] {
        closeLastRow(turn);
        append(turn, {.kind = Kind::Shortfall, .stopReason = Conversation::StopReason::Aborted});
        release(turn);
    });
    if (!wasBusy)
        Q_EMIT busyChanged();
}

void ConversationModel::restore(const QList<Conversation::Message> &history)
{
    beginResetModel();
    m_entries.removeIf([](const Entry &entry) { return !entry.turn; });
    const QList<Entry> underWay = std::exchange(m_entries, {});
    for (const Conversation::Message &message : history) {
        const auto isSameTurn = [&](const Entry &entry) { return entry.row.requestId == message.requestId; };
        if (std::ranges::any_of(underWay, isSameTurn))
            continue;
        for (const QList<Row> rows = rowsOf(message); const Row &row : rows)
            m_entries.append({row});
    }
    m_entries += underWay;
    endResetModel();
}

Conversation::Done ConversationModel::noteResponse(const QString &promptId, Status status,
                                                   const QString &response)
{
    const int prompt = rowOfPrompt(promptId);
    if (prompt < 0 || (at(prompt).status != Status::Open && at(prompt).status != Status::Failed))
        return {};
    setStatus(prompt, Status::Sending);
    return [this, promptId, status, response](const std::optional<Conversation::Failure> &failure) {
        const int number = rowOfPrompt(promptId);
        if (number < 0)
            return;
        const bool isLate =
            failure && (failure->code == "unknown_approval"_L1 || failure->code == "unknown_question"_L1);
        Row &row = m_entries[number].row;
        if (isLate)
            row.status = Status::Expired;
        else
            row.status = failure ? Status::Failed : status;
        row.response = failure ? QString() : response;
        row.failure = isLate ? std::nullopt : failure;
        Q_EMIT dataChanged(index(number), index(number),
                           {StatusRole, ResponseRole, FailureCodeRole, FailureMessageRole});
    };
}

void ConversationModel::addText(Turn turn, const QString &piece)
{
    if (at(lastRowOf(turn)).status != Status::Streaming) {
        closeLastRow(turn);
        append(turn, {.kind = Kind::Answer, .status = Status::Streaming});
    }
    const int last = lastRowOf(turn);
    QString &text = m_entries[last].row.text;
    text += text.isEmpty() ? withoutLeadingBreaks(piece) : piece;
    Q_EMIT dataChanged(index(last), index(last), {TextRole});
}

void ConversationModel::addPrompt(Turn turn, const Row &prompt)
{
    closeLastRow(turn);
    append(turn, prompt);
}

void ConversationModel::finish(Turn turn)
{
    closeLastRow(turn);
    for (int number = 0; number < rowCount(); ++number) {
        if (Entry &entry = m_entries[number]; entry.turn == turn && entry.row.kind == Kind::Answer) {
            entry.row.agent = turn->agent();
            Q_EMIT dataChanged(index(number), index(number), {AgentRole});
        }
    }
    for (const auto calls = turn->toolCalls(); const Conversation::ToolCall &call : calls) {
        append(turn, {.kind = Kind::ToolCall,
                      .text = Conversation::describeInput(call.input),
                      .tool = call.tool,
                      .outcome = call.outcome});
    }
    if (turn->stopReason() != Conversation::StopReason::End || turn->text().trimmed().isEmpty())
        append(turn, {.kind = Kind::Shortfall, .stopReason = turn->stopReason(), .failure = turn->failure()});
    disconnect(turn, nullptr, this, nullptr);
    release(turn);
}

void ConversationModel::release(Turn turn)
{
    for (Entry &entry : m_entries) {
        if (entry.turn == turn)
            entry.turn = nullptr;
    }
    if (!isBusy())
        Q_EMIT busyChanged();
}

void ConversationModel::append(Turn turn, Row row)
{
    const int last = lastRowOf(turn);
    row.requestId = at(last).requestId;
    beginInsertRows({}, last + 1, last + 1);
    m_entries.insert(last + 1, {std::move(row), turn});
    endInsertRows();
}

// Whatever follows a prompt shows that the Brain has stopped waiting for it.
void ConversationModel::closeLastRow(Turn turn)
{
    const int last = lastRowOf(turn);
    const Row row = at(last);
    if (row.status == Status::Open) {
        setStatus(last, Status::Expired);
    } else if (row.status == Status::Streaming && row.text.trimmed().isEmpty()) {
        beginRemoveRows({}, last, last);
        m_entries.removeAt(last);
        endRemoveRows();
    } else if (row.status == Status::Streaming) {
        setStatus(last, Status::Settled);
    }
}

void ConversationModel::setStatus(int row, Status status)
{
    m_entries[row].row.status = status;
    Q_EMIT dataChanged(index(row), index(row), {StatusRole});
}

int ConversationModel::lastRowOf(Turn turn) const
{
    const auto found = std::ranges::find(m_entries.crbegin(), m_entries.crend(), turn, &Entry::turn);
    return static_cast<int>(m_entries.crend() - found) - 1;
}

// From the end, since a question that is asked again after a lost connection brings its prompt again.
int ConversationModel::rowOfPrompt(const QString &promptId) const
{
    const auto found = std::find_if(m_entries.crbegin(), m_entries.crend(),
                                    [&](const Entry &entry) { return entry.row.promptId == promptId; });
    return static_cast<int>(m_entries.crend() - found) - 1;
}

} // namespace mimamori
