#pragma once

#include "tools/commandrun.h"

namespace mimamori {

/// Offers the two memory tools and the operator's own.
class ConfiguredTools : public ToolSource
{
public:
    /// The owner outlives the generation, since a run that was cancelled takes a moment to end.
    ConfiguredTools(const QMap<QString, ToolSettings> &settings, const ToolSurroundings &surroundings,
                    QObject *owner);

    [[nodiscard]] QList<Tool> toolsFor(const Agent &agent, const Caller &caller,
                                       const std::shared_ptr<Memory> &memory) override;

private:
    QList<Tool> m_commands;
};

} // namespace mimamori
