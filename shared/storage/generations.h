#pragma once

#include "storage/generationpolicy.h"
#include "storage/registryformat.h"

namespace mimamori {

struct Generation
{
    qint64 number = 0;
    QString path;
    Timestamp savedAt;

    [[nodiscard]] QString name() const { return path.section(u'/', -1); }
};

/// The registry's earlier states, ordered by a counter so that a wrong clock cannot reorder them.
class Generations
{
public:
    Generations(QString folder, GenerationPolicy policy);

    /// Newest first.
    [[nodiscard]] QList<Generation> list() const;
    [[nodiscard]] bool endsWith(const Registrations &registrations) const;
    /// Saves the next generation, then removes those that the policy no longer keeps.
    Result<> add(const Registrations &registrations, Timestamp now) const;

private:
    void prune(Timestamp now) const;

    QString m_folder;
    GenerationPolicy m_policy;
};

} // namespace mimamori
