#include "runtime/generation.h"

namespace mimamori {

RuntimeGeneration::RuntimeGeneration(Capabilities capabilities)
    : m_capabilities(std::move(capabilities))
{
    if (!m_capabilities.observer)
        m_capabilities.observer = std::make_shared<Observer>();
}

Result<Agent> RuntimeGeneration::agent(const QString &name) const
{
    QStringList names;
    for (const Agent &agent : m_capabilities.agents) {
        if (agent.name == name)
            return agent;
        names.append(agent.name);
    }
    const QString known = names.join(", "_L1);
    return Error{ErrorCode::UnknownAgent, u"There is no such agent. Use one of: %1."_s.arg(known), u"agent"_s,
                 known};
}

QList<Tool> RuntimeGeneration::offeredTools(const Agent &agent, const Caller &caller)
{
    if (!m_capabilities.tools)
        return {};
    if (m_capabilities.memory && !m_memories.contains(agent.name))
        m_memories.insert(agent.name, m_capabilities.memory->memoryFor(agent));
    return m_capabilities.tools->toolsFor(agent, caller, m_memories.value(agent.name));
}

} // namespace mimamori
