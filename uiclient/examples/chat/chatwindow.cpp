#include "chatwindow.h"

#include "parts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QFile>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QTimer>

using mimamori::Conversation;
using mimamori::ConversationReply;
using mimamori::UiClient;
using namespace Qt::StringLiterals;

namespace {

template <typename Widget>
Widget *named(const QString &name, Widget *widget)
{
    widget->setObjectName(name);
    return widget;
}

QString explain(const Conversation::Failure &failure)
{
    const QDateTime end = QDateTime::fromString(failure.subject, Qt::ISODate).toLocalTime();
    if (failure.code == "gpu_reserved"_L1 && end.isValid())
        return ChatWindow::tr("On a break until %1.").arg(QLocale().toString(end, QLocale::ShortFormat));
    const QHash<QString, QString> texts{
        {u"unreachable"_s, ChatWindow::tr("The Brain cannot be reached.")},
        {u"brain_stopping"_s, ChatWindow::tr("The Brain is stopping.")},
        {u"halted"_s, ChatWindow::tr("The Brain is halted, and takes no questions.")},
        {u"gpu_reserved"_s, ChatWindow::tr("On a break for now.")},
        {u"unauthorized"_s, ChatWindow::tr("The token is wrong, or has been rotated.")},
        {u"too_many_turns"_s, ChatWindow::tr("The Brain is busy. Try again in a moment.")},
        {u"provider_unreachable"_s, ChatWindow::tr("The Brain cannot reach its model's server.")},
    };
    return texts.value(failure.code, failure.message);
}

QString describe(const Conversation::ToolCall &call)
{
    using enum Conversation::ToolOutcome;
    const QHash<Conversation::ToolOutcome, QString> texts{
        {Done, ChatWindow::tr("The tool “%1” ran.")},
        {Failed, ChatWindow::tr("The tool “%1” failed.")},
        {Denied, ChatWindow::tr("The tool “%1” was not allowed to run.")},
        {Refused, ChatWindow::tr("The tool “%1” was not approved, and did not run.")},
        {Cancelled, ChatWindow::tr("The tool “%1” was cancelled.")},
        {DryRun, ChatWindow::tr("Dry run: the tool “%1” would have run.")},
    };
    return texts[call.outcome].arg(call.tool);
}

/// Empty for an answer that is whole.
QString warningAbout(const ConversationReply &reply)
{
    if (const auto failure = reply.failure()) {
        return (reply.text().isEmpty() ? ChatWindow::tr("No answer. %1") : ChatWindow::tr("Cut short. %1"))
            .arg(explain(*failure));
    }
    using enum Conversation::StopReason;
    if (reply.text().trimmed().isEmpty() && reply.stopReason() == End)
        return ChatWindow::tr("The model's answer has no text.");
    if (reply.text().trimmed().isEmpty() && reply.stopReason() == MaxTokens)
        return ChatWindow::tr("No answer: the model reached its limit before any text, perhaps by thinking.");
    const QHash<Conversation::StopReason, QString> texts{
        {Aborted, ChatWindow::tr("Cut short: the answer was stopped.")},
        {MaxTokens, ChatWindow::tr("Cut short: the answer reached the limit of its length.")},
        {ToolUse, ChatWindow::tr("Cut short: the answer reached the limit of tool calls.")},
        {Refusal, ChatWindow::tr("The model declined to answer.")},
    };
    return texts[reply.stopReason()];
}

} // namespace

ChatWindow::ChatWindow(UiClient &client, Conversation &conversation)
    : m_client(client)
    , m_conversation(conversation)
    , m_dryRun(new QCheckBox(tr("Dry run")))
    , m_clear(named(u"clear"_s, new QPushButton(tr("Clear"))))
    , m_banner(new TextBlock(u"banner"_s))
    , m_transcript(new Transcript)
    , m_composer(new Composer)
    , m_send(named(u"send"_s, new QPushButton(tr("Send"))))
    , m_stop(named(u"stop"_s, new QPushButton(tr("Stop"))))
{
    layOut();
    applyTheme();
    setReply(nullptr);
    updateBanner();

    connect(m_composer, &Composer::submitted, this, &ChatWindow::send);
    connect(m_send, &QPushButton::clicked, this, &ChatWindow::send);
    connect(m_clear, &QPushButton::clicked, this, &ChatWindow::clear);
    connect(&client, &UiClient::stateChanged, this, &ChatWindow::updateBanner);
    checkReadiness();
}

void ChatWindow::send()
{
    const QString message = m_composer->toPlainText().trimmed();
    if (message.isEmpty() || m_reply)
        return;
    m_composer->clear();
    m_transcript->add(new Bubble(u"question"_s, message), Qt::AlignRight);
    m_transcript->followEnd();
    showText({});

    // If the connection was lost, the Brain may have the question already. Under the same id it never runs
    // twice.
    const Conversation::Question lost = std::exchange(m_lostQuestion, {});
    setReply(m_conversation.ask({.message = message,
                                 .dryRun = m_dryRun->isChecked(),
                                 .requestId = message == lost.message ? lost.requestId : QString()}));
    connect(m_reply, &ConversationReply::textReceived, this, &ChatWindow::showText);
    connect(m_reply, &ConversationReply::approvalRequested, this, &ChatWindow::showApproval);
    connect(m_reply, &ConversationReply::finished, this, [this, message] { showEnding(message); });
    connect(m_stop, &QPushButton::clicked, m_reply, &ConversationReply::cancel);
}

void ChatWindow::showText(const QString &piece)
{
    if (!m_bubble) {
        m_bubble = new Bubble(u"answer"_s);
        m_transcript->add(m_bubble, Qt::AlignLeft);
    }
    // The text after a tool call begins with a blank line.
    static const QRegularExpression leadingBreaks(u"^\\n+"_s);
    m_bubble->extend(m_bubble->document()->isEmpty() ? QString(piece).remove(leadingBreaks) : piece);
}

void ChatWindow::showApproval(const Conversation::Approval &approval)
{
    closeBubble();
    expireApprovals();
    const QPointer card = new ApprovalCard(approval.tool, Conversation::describeInput(approval.input));
    connect(card, &ApprovalCard::decided, this, [this, card, id = approval.id](bool approves) {
        m_composer->setFocus();
        m_conversation.answerApproval(id, approves, [card, approves](const auto &failure) {
            if (card && !failure)
                card->settle(approves ? tr("You approved.") : tr("You refused."));
            else if (card)
                card->settle(failure->code == u"unknown_approval" ? tr("This request has expired.")
                                                                  : explain(*failure));
        });
    });
    m_transcript->add(card);
    m_transcript->followEnd();
    QApplication::alert(this);
}

void ChatWindow::showEnding(const QString &message)
{
    closeBubble();
    expireApprovals();
    for (const auto calls = m_reply->toolCalls(); const Conversation::ToolCall &call : calls)
        say(u"note"_s, describe(call));
    if (const QString warning = warningAbout(*m_reply); !warning.isEmpty())
        say(u"warning"_s, warning);
    const auto failure = m_reply->failure();
    if (failure && failure->code == u"unreachable")
        m_lostQuestion = {.message = message, .requestId = m_reply->requestId()};
    if (failure && !failure->toolsThatRan.isEmpty())
        say(u"warning"_s, tr("These tools had already run: %1").arg(failure->toolsThatRan.join(u", ")));
    else if (failure && m_reply->text().isEmpty() && m_composer->document()->isEmpty())
        m_composer->extend(message);
    setReply(nullptr);
}

void ChatWindow::expireApprovals()
{
    for (const auto cards = findChildren<ApprovalCard *>(); ApprovalCard * card : cards) {
        if (card->isOpen())
            card->settle(tr("This request has expired."));
    }
}

void ChatWindow::closeBubble()
{
    if (m_bubble && m_bubble->document()->isEmpty())
        m_transcript->remove(m_bubble);
    m_bubble = nullptr;
}

void ChatWindow::say(const QString &style, const QString &text)
{
    m_transcript->add(new TextBlock(style, text));
}

void ChatWindow::setReply(ConversationReply *reply)
{
    m_reply = reply;
    m_composer->setFocus();
    m_clear->setEnabled(!reply);
    m_send->setVisible(!reply);
    m_stop->setVisible(reply);
}

void ChatWindow::clear()
{
    m_conversation.remove([window = QPointer(this)](const auto &failure) {
        if (window && failure)
            window->say(u"warning"_s, explain(*failure));
        else if (window && !window->m_reply)
            window->m_transcript->clear();
    });
}

// Heartbeats do not tell of a halt, or of a model that is missing.
void ChatWindow::checkReadiness()
{
    m_conversation.checkReadiness([window = QPointer(this)](const auto &obstacle) {
        if (!window)
            return;
        window->m_obstacle = obstacle && obstacle->code != u"readiness_unknown" ? obstacle : std::nullopt;
        window->updateBanner();
        QTimer::singleShot(std::chrono::seconds(2), window.data(), &ChatWindow::checkReadiness);
    });
}

void ChatWindow::updateBanner()
{
    const bool isDisconnected = m_client.state() == UiClient::State::Disconnected;
    const auto obstacle =
        isDisconnected ? Conversation::Failure{m_client.reasonCode(), m_client.reason()} : m_obstacle;
    m_banner->setVisible(obstacle.has_value());
    if (const QString text = obstacle ? explain(*obstacle) : QString(); text != m_banner->toPlainText())
        m_banner->setPlainText(text);
}

void ChatWindow::layOut()
{
    setWindowTitle(tr("Chat"));
    resize(440, 640);
    m_dryRun->setToolTip(tr("Tools only report what they would have done."));

    auto *header = named(u"header"_s, new QFrame);
    auto *top = new QHBoxLayout(header);
    top->setContentsMargins(16, 8, 8, 8);
    top->addWidget(named(u"title"_s, new QLabel(windowTitle())), 1);
    top->addWidget(m_dryRun);
    top->addWidget(m_clear);

    auto *footer = named(u"footer"_s, new QFrame);
    auto *bottom = new QHBoxLayout(footer);
    bottom->setContentsMargins(16, 10, 16, 10);
    bottom->addWidget(m_composer, 1);
    bottom->addWidget(m_send, 0, Qt::AlignBottom);
    bottom->addWidget(m_stop, 0, Qt::AlignBottom);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header);
    column->addWidget(m_banner);
    column->addWidget(m_transcript, 1);
    column->addWidget(footer);
}

void ChatWindow::applyTheme()
{
    static const QRegularExpression pair(uR"((#\w{6})\|(#\w{6}))"_s);
    const QPalette system = QGuiApplication::palette();
    const bool isDark = system.window().color().lightness() < system.windowText().color().lightness();
    if (QFile sheet(u":/chat/chat.qss"_s); sheet.open(QIODevice::ReadOnly))
        setStyleSheet(QString::fromUtf8(sheet.readAll()).replace(pair, isDark ? u"\\2"_s : u"\\1"_s));
}

bool ChatWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ApplicationPaletteChange)
        applyTheme();
    return QWidget::event(event);
}
