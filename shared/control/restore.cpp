#include "control/restore.h"

#include "platform/filelock.h"
#include "platform/files.h"
#include "server/servicerecord.h"
#include "storage/storedformat.h"

namespace mimamori {

Restorer::Restorer(HomePaths paths, const GenerationPolicy &policy, Clock clock)
    : m_paths(std::move(paths))
    , m_generations(m_paths.generations(), policy)

    , m_clock(std::move(clock))
{ }

Result<ActionPlan> Restorer::plan(const Generation &generation) const
{
    auto lock = FileLock::acquire(ServerFiles(ServerKind::Brain, m_paths).lock);
    if (!lock && lock.error().code == ErrorCode::AlreadyRunning)
        return Error{ErrorCode::AlreadyRunning,
                     tr("The Brain is running. Stop it first, with \"mimamori stop\".")};
    if (!lock)
        return lock.error();

    const auto wanted = readRegistryFile(generation.path);
    if (!wanted)
        return wanted.error();
    const auto present = readRegistryFile(m_paths.registry());
    if (!present && present.error().code != ErrorCode::NotFound
        && present.error().code != ErrorCode::InvalidJson)
        return present.error();

    if (present == wanted)
        return ActionPlan();
    return ActionPlan{{{ActionKind::Restore, generation.name()}},
                      [this, present, wanted, held = std::make_shared<FileLock>(std::move(*lock))](
                          const Callback<> &done) { done(replaceRegistry(present, *wanted)); }};
}

Result<> Restorer::replaceRegistry(const Result<Registrations> &present, const Registrations &wanted) const
{
    const Now now = m_clock();
    const QString path = m_paths.registry();
    Result<> kept;
    if (present && !m_generations.endsWith(*present))
        kept = m_generations.add(*present, now);
    else if (!present && present.error().code == ErrorCode::InvalidJson)
        kept = Files::move(path, StoredFormat::quarantinePath(path, now.wall));
    if (!kept)
        return kept;

    auto written = Files::replace(path, serializeRegistry(wanted));
    // Should this generation fail, the Brain makes it up at its start, or warns.
    if (written)
        std::ignore = m_generations.add(wanted, now);
    return written;
}

} // namespace mimamori
