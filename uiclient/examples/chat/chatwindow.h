#pragma once

#include <mimamori/conversation.h>
#include <mimamori/uiclient.h>

#include <QWidget>

class Composer;
class QCheckBox;
class QPushButton;
class TextBlock;
class Transcript;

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
    void showText(const QString &piece);
    void showApproval(const mimamori::Conversation::Approval &approval);
    void showEnding(const QString &message);
    void expireApprovals();
    void closeBubble();
    void say(const QString &style, const QString &text);
    void setReply(mimamori::ConversationReply *reply);
    void clear();
    void checkReadiness();
    void updateBanner();

    mimamori::UiClient &m_client;
    mimamori::Conversation &m_conversation;
    mimamori::ConversationReply *m_reply = nullptr; ///< Null between answers.
    std::optional<mimamori::Conversation::Failure> m_obstacle;

    QCheckBox *m_dryRun;
    QPushButton *m_clear;
    TextBlock *m_banner;
    Transcript *m_transcript;
    Composer *m_composer;
    QPushButton *m_send;
    QPushButton *m_stop;
    TextBlock *m_bubble = nullptr; ///< Where the answer's text goes.
    mimamori::Conversation::Question m_lostQuestion;
};
