#pragma once

#include "protocol/json.h"
#include "runtime/transcript.h"

#include <QCache>

namespace mimamori::openai {

/// What providers need back with a tool call, which a client of OpenAI's protocol does not carry. The most
/// recent few megabytes are kept, in memory only.
class RelayedStates
{
public:
    void remember(const TurnResult &result)
    {
        if (result.state.origin.isEmpty() || result.toolUses.isEmpty())
            return;
        const ToolUse &first = result.toolUses.constFirst();
        const qsizetype size =
            toCompactJson({{u"state"_s, result.state.data}, {u"input"_s, first.input}}).size();
        m_byFirstCall.insert(first.id, new Kept{first, result.state}, size);
    }

    [[nodiscard]] CompletionRequest restoredIn(CompletionRequest request) const
    {
        for (Message &message : request.messages) {
            const ToolUse first = message.all<ToolUse>().value(0);
            if (const Kept *kept = m_byFirstCall.object(first.id); kept && kept->call == first)
                message.state = kept->state;
        }
        return request;
    }

private:
    struct Kept
    {
        ToolUse call;
        ProviderState state;
    };

    QCache<QString, Kept> m_byFirstCall{4 * 1024 * 1024};
};

} // namespace mimamori::openai
