#pragma once

#include "storage/generationpolicy.h"
#include "storage/registryformat.h"
#include <QHash>

namespace mimamori {

struct Generation
{
    qint64 number = 0;
    QString path;
    Timestamp savedAt;
    qint64 size = 0;

    [[nodiscard]] QString name() const { return path.section(u'/', -1); }
};

/// The registry's earlier states, ordered by a counter so that a wrong clock cannot reorder them.
class Generations
{
public:
    static constexpr qint64 largestSize = 16 * 1024 * 1024;

    Generations(QString folder, GenerationPolicy policy);

    /// Newest first.
    [[nodiscard]] QList<Generation> list() const;
    [[nodiscard]] bool endsWith(const Registrations &registrations) const;
    /// Saves the next generation, then removes those that the policy no longer keeps.
    Result<> add(const Registrations &registrations, Now now) const;
    /// From now on, those that there are grow older by the monotonic clock.
    void noteAges(Now now) const;

private:
    void prune(Now now) const;

    QString m_folder;
    GenerationPolicy m_policy;
    mutable QHash<qint64, Instant> m_savedAt; ///< By the number.
};

} // namespace mimamori
