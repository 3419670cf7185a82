#pragma once

#include "home/generations.h"
#include "home/tokenstore.h"
#include "platform/clock.h"

namespace mimamori {

/// Puts a generation back as the registry while the Brain is stopped. What it replaces is kept, as a
/// generation or, if it is damaged, under another name. It blocks on the disk.
class Restorer
{
    Q_DECLARE_TR_FUNCTIONS(Restorer)

public:
    Restorer(HomePaths paths, const GenerationPolicy &policy, const TokenStore &tokens, Clock clock);

    [[nodiscard]] QList<Generation> generations() const { return m_generations.list(); }
    /// Says whether the registry changes.
    Result<bool> restore(const Generation &generation, bool dryRun) const;

private:
    Result<> replaceRegistry(const Result<Registrations> &present, const Registrations &wanted) const;

    HomePaths m_paths;
    Generations m_generations;
    const TokenStore &m_tokens;
    Clock m_clock;
};

} // namespace mimamori
