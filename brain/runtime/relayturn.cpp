#include "runtime/relayturn.h"

namespace mimamori {

RelayTurn::RelayTurn(Setting setting, CompletionRequest request, QObject *parent)
    : Turn(std::move(setting), parent)
    , m_relayed(std::move(request))
{ }

void RelayTurn::begin()
{
    if (!m_agent.systemPrompt.isEmpty())
        m_relayed.system.prepend(m_relayed.system.isEmpty() ? m_agent.systemPrompt
                                                            : m_agent.systemPrompt + "\n\n"_L1);
    m_relayed = withAgentsTerms(std::move(m_relayed));
    if (const auto supported = checkSupported(m_relayed); !supported)
        return end(supported.error());
    complete(m_relayed, [this](const Result<Completion> &completion) {
        if (!completion)
            return end(completion.error());
        m_result.toolUses = completion->toolUses;
        m_result.state = completion->state;
        end(m_result);
    });
}

} // namespace mimamori
