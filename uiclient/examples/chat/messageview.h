#pragma once

#include "parts.h"

#include <mimamori/conversationmodel.h>

/// Shows a conversation's messages(), with a widget for each row.
class MessageView : public Transcript
{
    Q_OBJECT

public:
    explicit MessageView(mimamori::Conversation &conversation);

Q_SIGNALS:
    /// The person has dealt with an approval or a query.
    void responded();

private:
    void insertRows(int first, int last);
    void updateRow(int number);
    [[nodiscard]] QWidget *makeCard(const mimamori::ConversationModel::Row &row);
    [[nodiscard]] bool followsText(int number) const;

    mimamori::Conversation &m_conversation;
    const mimamori::ConversationModel &m_messages;
};
