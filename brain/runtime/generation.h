#pragma once

#include "runtime/capabilities.h"

namespace mimamori {

/// One fixed set of capabilities. It lives until the last turn that began with it has ended.
class RuntimeGeneration
{
public:
    explicit RuntimeGeneration(Capabilities capabilities);

    [[nodiscard]] const Capabilities &capabilities() const { return m_capabilities; }
    [[nodiscard]] Observer &observer() const { return *m_capabilities.observer; }
    /// Fails with UnknownAgent.
    [[nodiscard]] Result<Agent> agent(const QString &name) const;
    /// All that is offered to the agent, granted or not.
    [[nodiscard]] QList<Tool> offeredTools(const Agent &agent, const Caller &caller);

private:
    Capabilities m_capabilities;
    QMap<QString, std::shared_ptr<Memory>> m_memories;
};

} // namespace mimamori
