#include "messageview.h"

#include "wording.h"

#include <QApplication>

using mimamori::Conversation;
using mimamori::ConversationModel;
using namespace Qt::StringLiterals;

MessageView::MessageView(Conversation &conversation)
    : m_conversation(conversation)
    , m_messages(*conversation.messages())
{
    connect(&m_messages, &ConversationModel::rowsInserted, this,
            [this](const QModelIndex &, int first, int last) { insertRows(first, last); });
    connect(&m_messages, &ConversationModel::rowsRemoved, this,
            [this](const QModelIndex &, int first, int last) {
                for (int number = last; number >= first; --number)
                    remove(number);
            });
    connect(&m_messages, &ConversationModel::dataChanged, this,
            [this](const QModelIndex &first, const QModelIndex &last) {
                for (int number = first.row(); number <= last.row(); ++number)
                    updateRow(number);
            });
    connect(&m_messages, &ConversationModel::modelReset, this, [this] {
        clear();
        insertRows(0, m_messages.rowCount() - 1);
    });
    insertRows(0, m_messages.rowCount() - 1);
}

void MessageView::insertRows(int first, int last)
{
    using enum ConversationModel::Kind;
    for (int number = first; number <= last; ++number) {
        const ConversationModel::Row row = m_messages.at(number);
        switch (row.kind) {
        case Question:
            insert(number, new Bubble(u"question"_s, row.text), Qt::AlignRight);
            followEnd();
            break;
        case Answer:
            insert(number, new Bubble(u"answer"_s), Qt::AlignLeft);
            break;
        case Approval:
        case Query:
            insert(number, makeCard(row));
            followEnd();
            QApplication::alert(this);
            break;
        case ToolCall:
            insert(number, new TextBlock(u"note"_s, describeToolCall(row)));
            break;
        case Shortfall:
            insert(number, new TextBlock(u"warning"_s, describeShortfall(row, followsText(number))));
            break;
        }
        updateRow(number);
    }
}

void MessageView::updateRow(int number)
{
    using enum ConversationModel::Status;
    const ConversationModel::Row row = m_messages.at(number);
    if (auto *card = qobject_cast<Card *>(item(number)))
        card->showVerdict(describeVerdict(row), row.status == Open || row.status == Failed);
    else if (auto *bubble = qobject_cast<Bubble *>(item(number)))
        bubble->growTo(row.text);
}

QWidget *MessageView::makeCard(const ConversationModel::Row &row)
{
    if (row.kind == ConversationModel::Kind::Approval) {
        auto *card = new ApprovalCard(row.tool, row.text);
        connect(card, &ApprovalCard::decided, this, [this, id = row.promptId](bool approves) {
            Q_EMIT responded();
            m_conversation.answerApproval(id, approves);
        });
        return card;
    }
    auto *card = new QueryCard(row.text, row.choices);
    connect(card, &QueryCard::answered, this, [this, id = row.promptId](const QString &answer) {
        Q_EMIT responded();
        m_conversation.answerQuery(id, answer);
    });
    return card;
}

bool MessageView::followsText(int number) const
{
    using enum ConversationModel::Kind;
    for (int earlier = number - 1; earlier >= 0 && m_messages.at(earlier).kind != Question; --earlier) {
        if (m_messages.at(earlier).kind == Answer)
            return true;
    }
    return false;
}
