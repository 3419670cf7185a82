#include "wording.h"

#include "chatwindow.h"

using mimamori::Conversation;
using mimamori::ConversationModel;
using namespace Qt::StringLiterals;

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

QString describeToolCall(const ConversationModel::Row &call)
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
    return texts[*call.outcome].arg(call.tool);
}

QString describeShortfall(const ConversationModel::Row &shortfall, bool hasText)
{
    if (const auto &failure = shortfall.failure) {
        QString text = (hasText ? ChatWindow::tr("Cut short. %1") : ChatWindow::tr("No answer. %1"))
                           .arg(explain(*failure));
        if (!failure->toolsThatRan.isEmpty())
            text +=
                u'\n'
                + ChatWindow::tr("These tools had already run: %1").arg(failure->toolsThatRan.join(u", "));
        return text;
    }
    using enum Conversation::StopReason;
    if (shortfall.stopReason == End)
        return ChatWindow::tr("The model's answer has no text.");
    if (!hasText && shortfall.stopReason == MaxTokens)
        return ChatWindow::tr("No answer: the model reached its limit before any text, perhaps by thinking.");
    const QHash<Conversation::StopReason, QString> texts{
        {Aborted, ChatWindow::tr("Cut short: the answer was stopped.")},
        {MaxTokens, ChatWindow::tr("Cut short: the answer reached the limit of its length.")},
        {ToolUse, ChatWindow::tr("Cut short: the answer reached the limit of tool calls.")},
        {Refusal, ChatWindow::tr("The model declined to answer.")},
    };
    return texts[*shortfall.stopReason];
}

QString describeVerdict(const ConversationModel::Row &prompt)
{
    using enum ConversationModel::Status;
    switch (prompt.status) {
    case Sending:
        return u"…"_s;
    case Approved:
        return ChatWindow::tr("You approved.");
    case Refused:
        return ChatWindow::tr("You refused.");
    case Answered:
        return prompt.response.isEmpty() ? ChatWindow::tr("You gave no answer.")
                                         : ChatWindow::tr("You answered: %1").arg(prompt.response);
    case Expired:
        return ChatWindow::tr("This request has expired.");
    case Failed:
        return explain(*prompt.failure);
    default:
        return {};
    }
}
