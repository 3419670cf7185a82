#pragma once

#include "access/actionpipeline.h"
#include "platform/clock.h"
#include "storage/generations.h"

namespace mimamori {

/// Puts a generation back as the registry while the Brain is stopped. What it replaces is kept, as a
/// generation or, if it is damaged, under another name. It blocks on the disk.
class Restorer
{
    Q_DECLARE_TR_FUNCTIONS(Restorer)

public:
    Restorer(HomePaths paths, const GenerationPolicy &policy, Clock clock);

    [[nodiscard]] QList<Generation> generations() const { return m_generations.list(); }
    /// The plan holds the Brain's lock, so that no Brain starts meanwhile.
    [[nodiscard]] Result<ActionPlan> plan(const Generation &generation) const;

private:
    Result<> replaceRegistry(const Result<Registrations> &present, const Registrations &wanted) const;

    HomePaths m_paths;
    Generations m_generations;

    Clock m_clock;
};

} // namespace mimamori
