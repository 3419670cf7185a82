#include "providers/draft.h"

#include "providers/toolarguments.h"

#include <QSet>
#include <QUuid>

namespace mimamori {
namespace {

// So that calls with nothing in them cannot pile up unnoticed.
constexpr qsizetype sizeOfEmptyCall = 1024;

} // namespace

void Draft::addText(const QString &text)
{
    m_text += text;
    m_size += text.size();
}

void Draft::addToCall(int number, const Call &piece)
{
    const qsizetype known = m_callsByNumber.value(number, -1);
    if (known < 0 || (!piece.id.isEmpty() && !piece.name.isEmpty() && piece.id != m_calls[known].id)) {
        m_callsByNumber.insert(number, m_calls.size());
        m_calls.append({.id = piece.id});
        m_size += sizeOfEmptyCall + piece.id.size();
    }
    Call &call = m_calls[m_callsByNumber.value(number)];
    if (call.name.isEmpty()) {
        call.name = piece.name;
        m_size += piece.name.size();
    }
    call.arguments += piece.arguments;
    m_size += piece.arguments.size();
}

void Draft::addCall(const QString &id, const QString &name, const QJsonValue &arguments)
{
    addToCall(static_cast<int>(m_calls.size()), {id, name, toolArgumentsText(arguments)});
}

QString Draft::takeNewText()
{
    return m_text.sliced(std::exchange(m_takenText, m_text.size()));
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
