#include "providers/outgoing.h"

#include "ollama/ollamadescription.h"

#include <QRegularExpression>

namespace mimamori {
namespace {

QString usableName(const QString &name)
{
    constexpr qsizetype longest = 64;
    static const QRegularExpression unusable(u"[^A-Za-z0-9_-]"_s);
    return name.isEmpty() ? u"unnamed"_s : name.left(longest).replace(unusable, u"_"_s);
}

/// An answer may have been cut between the halves of a character.
void mendText(QString &text)
{
    if (!text.isValidUtf16())
        text = QString::fromUtf8(text.toUtf8());
}

Message mended(Message message)
{
    message.blocks.removeIf([](const Block &block) {
        const auto *text = std::get_if<QString>(&block);
        return text && QStringView(*text).trimmed().isEmpty();
    });
    for (Block &block : message.blocks) {
        if (auto *text = std::get_if<QString>(&block))
            mendText(*text);
        else if (auto *use = std::get_if<ToolUse>(&block))
            use->name = usableName(use->name);
        else if (auto *result = std::get_if<ToolResult>(&block))
            result->name = usableName(result->name);
    }
    if (message.blocks.isEmpty() && message.speaker == Speaker::User)
        message.blocks.append(u"..."_s);
    return message;
}

} // namespace

QList<Message> wellFormed(const QList<Message> &messages)
{
    QList<Message> formed;
    for (const Message &given : messages) {
        const Message message = mended(given);
        if (message.blocks.isEmpty())
            continue;
        const auto follows = [&](Speaker speaker) {
            return !formed.isEmpty() && formed.constLast().speaker == speaker;
        };
        if (message.speaker == Speaker::User && follows(Speaker::Tool))
            formed.append({Speaker::Assistant, {u"[This turn ended here.]"_s}});
        if (follows(message.speaker)) {
            formed.last().blocks += message.blocks;
            formed.last().state = message.state;
        } else {
            formed.append(message);
        }
    }
    return withCallIds(formed, [uses = QHash<QString, int>()](const QString &id) mutable {
        const int count = ++uses[id];
        return count == 1 ? id : id + u'_' + QString::number(count);
    });
}

QList<Message> withCallIds(QList<Message> messages, const std::function<QString(const QString &)> &replace)
{
    QHash<QString, QString> replaced;
    for (Message &message : messages) {
        for (Block &block : message.blocks) {
            if (auto *use = std::get_if<ToolUse>(&block))
                use->id = *replaced.insert(use->id, replace(use->id));
            else if (auto *result = std::get_if<ToolResult>(&block))
                result->toolUseId = replaced.value(result->toolUseId, result->toolUseId);
        }
    }
    return messages;
}

QList<Message> withStatesOf(const QString &origin, QList<Message> messages)
{
    for (Message &message : messages) {
        if (message.state.origin != origin)
            message.state = {};
    }
    return messages;
}

std::optional<int> answerLimitFor(std::optional<int> wanted, const ModelFacts &facts, double promptTokens)
{
    if (!facts.answerLimit)
        return wanted;
    int context = facts.capabilities.contextTokens;
    if (!facts.canStopAtContextEnd) {
        constexpr int tokensOfTemplate = 32;
        constexpr int least = OllamaDescription::leastDefaultContext;
        promptTokens = promptTokens * 1.05 + tokensOfTemplate;
        if (facts.isContextGuessed && promptTokens < least * 0.75)
            context = std::min(context, least);
    }
    // The count is a guess, so a prompt that seems to leave nothing still gets a little.
    const double left = std::max({context - promptTokens, context / 16.0, 1.0});
    return std::min(wanted.value_or(*facts.answerLimit), int(left));
}

} // namespace mimamori
