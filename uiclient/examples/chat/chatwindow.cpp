#include "chatwindow.h"

#include "messageview.h"
#include "wording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFile>
#include <QGuiApplication>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QTimer>

using mimamori::Conversation;
using mimamori::ConversationModel;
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

} // namespace

ChatWindow::ChatWindow(UiClient &client, Conversation &conversation)
    : m_client(client)
    , m_conversation(conversation)
    , m_dryRun(new QCheckBox(tr("Dry run")))
    , m_clear(named(u"clear"_s, new QPushButton(tr("Clear"))))
    , m_banner(new TextBlock(u"banner"_s))
    , m_clearFailure(new TextBlock(u"banner"_s))
    , m_messages(new MessageView(conversation))
    , m_composer(new Composer)
    , m_send(named(u"send"_s, new QPushButton(tr("Send"))))
    , m_stop(named(u"stop"_s, new QPushButton(tr("Stop"))))
{
    layOut();
    applyTheme();
    m_clearFailure->hide();
    updateButtons();
    updateBanner();

    connect(m_composer, &Composer::submitted, this, &ChatWindow::send);
    connect(m_send, &QPushButton::clicked, this, &ChatWindow::send);
    connect(m_clear, &QPushButton::clicked, this, &ChatWindow::clear);
    connect(m_stop, &QPushButton::clicked, &conversation, &Conversation::cancel);
    connect(m_messages, &MessageView::responded, m_composer, qOverload<>(&QWidget::setFocus));
    connect(conversation.messages(), &ConversationModel::busyChanged, this, &ChatWindow::updateButtons);
    connect(&client, &UiClient::stateChanged, this, &ChatWindow::updateBanner);
    checkReadiness();
}

void ChatWindow::send()
{
    const QString message = m_composer->toPlainText().trimmed();
    if (message.isEmpty() || m_conversation.messages()->isBusy())
        return;
    m_composer->clear();
    m_clearFailure->hide();

    // If the connection was lost, the Brain may have the question already. Under the same id it never runs
    // twice.
    const Conversation::Question lost = std::exchange(m_lostQuestion, {});
    const ConversationReply *reply =
        m_conversation.ask({.message = message,
                            .dryRun = m_dryRun->isChecked(),
                            .requestId = message == lost.message ? lost.requestId : QString()});
    connect(reply, &ConversationReply::finished, this,
            [this, reply, message] { offerAgain(message, *reply); });
}

void ChatWindow::offerAgain(const QString &message, const ConversationReply &reply)
{
    const auto failure = reply.failure();
    if (!failure)
        return;
    if (failure->code == u"unreachable")
        m_lostQuestion = {.message = message, .requestId = reply.requestId()};
    if (failure->toolsThatRan.isEmpty() && reply.text().isEmpty() && m_composer->document()->isEmpty())
        m_composer->extend(message);
}

void ChatWindow::updateButtons()
{
    const bool isBusy = m_conversation.messages()->isBusy();
    m_composer->setFocus();
    m_clear->setEnabled(!isBusy);
    m_send->setVisible(!isBusy);
    m_stop->setVisible(isBusy);
}

void ChatWindow::clear()
{
    m_conversation.remove([window = QPointer(this)](const auto &failure) {
        if (!window)
            return;
        window->m_clearFailure->setPlainText(
            failure ? tr("The chat was not cleared. %1").arg(explain(*failure)) : QString());
        window->m_clearFailure->setVisible(failure.has_value());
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
    column->addWidget(m_clearFailure);
    column->addWidget(m_messages, 1);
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
