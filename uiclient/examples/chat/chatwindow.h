#pragma once

#include <mimamori/conversation.h>
#include <mimamori/uiclient.h>

#include <QWidget>

class Composer;
class MessageView;
class QCheckBox;
class QPushButton;
class TextBlock;

class ChatWindow : public QWidget
{
    Q_OBJECT

public:
    ChatWindow(mimamori::UiClient &client, mimamori::Conversation &conversation);

protected:
    bool event(QEvent *event) override;

private:
    void layOut();
    void applyTheme();
    void send();
    /// Puts the message back in the composer if it has failed and had no effect.
    void offerAgain(const QString &message, const mimamori::ConversationReply &reply);
    void updateButtons();
    void clear();
    void checkReadiness();
    void updateBanner();

    mimamori::UiClient &m_client;
    mimamori::Conversation &m_conversation;
    std::optional<mimamori::Conversation::Failure> m_obstacle;

    QCheckBox *m_dryRun;
    QPushButton *m_clear;
    TextBlock *m_banner;
    TextBlock *m_clearFailure;
    MessageView *m_messages;
    Composer *m_composer;
    QPushButton *m_send;
    QPushButton *m_stop;
    mimamori::Conversation::Question m_lostQuestion;
};
