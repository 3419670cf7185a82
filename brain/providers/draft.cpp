#include "providers/draft.h"

#include "orderedjson/orderedobject.h"
#include "protocol/json.h"
#include "providers/toolarguments.h"

#include <QSet>
#include <QUuid>

namespace mimamori {
namespace {

// So that calls and blocks with nothing in them cannot pile up unnoticed.
constexpr qsizetype sizeOfEmptyPart = 1024;

bool isAbsent(const QJsonValue &value)
{
    return value.isNull() || value.isUndefined();
}

/// Some servers give all their calls one number and no id, and others repeat the name in every piece.
bool beginsAnother(const Draft::Call &call, const Draft::Call &piece)
{
    if (piece.name.isEmpty() || call.name.isEmpty())
        return false;
    if (!piece.id.isEmpty() && piece.id != call.id)
        return true;
    return piece.name != call.name
           || (call.arguments.endsWith(u'}') && piece.arguments.startsWith(u'{')
               && parseToolArguments(call.arguments).isObject());
}

} // namespace

void Draft::addText(const QString &text)
{
    m_size += text.size();
    if (!text.isEmpty())
        add(m_tags.read(text));
}

void Draft::finish()
{
    add(m_tags.finish());
}

void Draft::add(const ThinkTags::Parts &parts)
{
    m_text += parts.text;
    m_new.text += parts.text;
    m_new.thinking += parts.thinking;
}

void Draft::addThinking(const QString &text)
{
    m_size += text.size();
    m_thinking += text;
    m_new.thinking += text;
}

void Draft::addToSignedThinking(int number, const SignedThinking &piece)
{
    m_size += (m_signedThinking.contains(number) ? 0 : sizeOfEmptyPart) + piece.signature.size()
              + piece.redacted.size();
    SignedThinking &block = m_signedThinking[number];
    block.text += piece.text;
    block.signature += piece.signature;
    block.redacted += piece.redacted;
    addThinking(piece.text);
}

void Draft::addToCall(std::optional<int> number, const Call &piece)
{
    qsizetype index = number ? m_callsByNumber.value(*number, -1) : m_calls.size() - 1;
    if (index < 0 || beginsAnother(m_calls[index], piece)) {
        index = m_calls.size();
        m_calls.emplace_back();
        m_size += sizeOfEmptyPart;
    }
    if (number)
        m_callsByNumber.insert(*number, index);
    Call &call = m_calls[index];
    for (const auto field : {&Call::id, &Call::name}) {
        if ((call.*field).isEmpty()) {
            call.*field = piece.*field;
            m_size += (piece.*field).size();
        }
    }
    call.arguments += piece.arguments;
    m_size += piece.arguments.size();
    if (call.extra.isEmpty() && !piece.extra.isEmpty()) {
        call.extra = piece.extra;
        m_size += toCompactJson(piece.extra).size();
    }
}

void Draft::addCall(const QString &id, const QString &name, const QJsonValue &arguments)
{
    addToCall(static_cast<int>(m_calls.size()), {id, name, toolArgumentsText(arguments)});
}

QString Draft::textIn(const QJsonValue &value)
{
    if (value.isDouble() || value.isBool())
        return QString::fromUtf8(jsonOf(value));
    m_isUnreadable |= value.isArray() || value.isObject();
    return value.toString();
}

std::optional<int> Draft::numberIn(const QJsonValue &value)
{
    if (isAbsent(value))
        return std::nullopt;
    bool isNumber = false;
    const int number = textIn(value).toInt(&isNumber);
    m_isUnreadable |= !isNumber;
    return number;
}

QJsonObject Draft::objectIn(const QJsonValue &value)
{
    // PHP and Lua write an empty object so.
    const bool isEmptyList = value.isArray() && value.toArray().isEmpty();
    m_isUnreadable |= !value.isObject() && !isAbsent(value) && !isEmptyList;
    return value.toObject();
}

QJsonArray Draft::listIn(const QJsonValue &value)
{
    if (value.isObject())
        return value.toObject().isEmpty() ? QJsonArray() : QJsonArray{value};
    m_isUnreadable |= !value.isArray() && !isAbsent(value);
    return value.toArray();
}

void Draft::addContent(const QJsonValue &content)
{
    if (!content.isArray() && !content.isObject())
        return addText(textIn(content));
    for (const QJsonArray parts = listIn(content); const QJsonValue part : parts) {
        const QJsonValue thought = part["thinking"_L1];
        if (thought.isArray()) {
            for (const QJsonArray pieces = thought.toArray(); const QJsonValue piece : pieces)
                addThinking(textIn(piece["text"_L1]));
        } else if (!thought.isUndefined()) {
            addThinking(textIn(thought));
        } else {
            const QJsonValue text = part.isObject() ? part["text"_L1] : part;
            m_isUnreadable |= text.isUndefined() && part["type"_L1] != "reference"_L1;
            addText(textIn(text));
        }
    }
}

Completion Draft::completion() const
{
    Completion whole{.text = m_text, .stopReason = stopReason, .usage = usage};
    // A call that was cut short must not be made.
    if (stopReason != StopReason::End || m_calls.isEmpty())
        return whole;
    whole.stopReason = StopReason::ToolUse;
    QSet<QString> ids{QString()};
    for (const Call &call : m_calls) {
        const QString id =
            ids.contains(call.id) ? "call_"_L1 + QUuid::createUuid().toString(QUuid::Id128) : call.id;
        ids.insert(id);
        whole.toolUses.append({id, call.name, parseToolArguments(call.arguments)});
    }
    return whole;
}

} // namespace mimamori
