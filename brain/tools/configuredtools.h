#pragma once

#include "protocol/toollist.h"
#include "sessions/prompts.h"
#include "tools/commandrun.h"

namespace mimamori {

/// Offers the two memory tools and the operator's own.
class ConfiguredTools : public ToolSource
{
public:
    using FindPrompts = std::function<std::shared_ptr<Prompts>(const Caller &)>;

    /// The owner outlives the generation, since a run that was cancelled takes a moment to end.
    ConfiguredTools(const QMap<QString, ToolSettings> &settings, const ToolSurroundings &surroundings,
                    FindPrompts findPrompts, QObject *owner);

    [[nodiscard]] QList<Tool> toolsFor(const Agent &agent, const Caller &caller,
                                       const std::shared_ptr<Memory> &memory) override;
    /// All that it may offer, without their grants.
    [[nodiscard]] static QList<ToolList::Entry> listed(const QMap<QString, ToolSettings> &settings);

private:
    FindPrompts m_findPrompts;
    QList<Tool> m_commands;
};

} // namespace mimamori
