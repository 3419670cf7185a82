#include "control/restore.h"

#include "home/auditlog.h"
#include "home/authority.h"
#include "home/servicerecord.h"
#include "home/storedformat.h"
#include "platform/filelock.h"
#include "platform/files.h"

namespace mimamori {

Restorer::Restorer(HomePaths paths, const GenerationPolicy &policy, const TokenStore &tokens, Clock clock)
    : m_paths(std::move(paths))
    , m_generations(m_paths.generations(), policy)
    , m_tokens(tokens)
    , m_clock(std::move(clock))
{ }

Result<bool> Restorer::restore(const Generation &generation, bool dryRun) const
{
    const auto token = m_tokens.actingToken();
    if (!token)
        return token.error();
    const Role role = *m_tokens.roleOf(*token);
    const AuditLog audit(m_paths.audit(), m_clock);
    const AuditEntry entry{wireName(role), operation::restore, generation.name()};
    if (const auto allowed = authorize(operation::restore, role); !allowed) {
        std::ignore = audit.append(entry.withResult(AuditResult::Denied));
        return allowed.error();
    }

    const auto lock = FileLock::acquire(ServerFiles(ServerKind::Brain, m_paths).lock);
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

    if (const auto noted = dryRun ? audit.checkWritable() : audit.append(entry); !noted)
        return noted.error();
    if (dryRun || present == wanted)
        return present != wanted;
    if (const auto replaced = replaceRegistry(present, *wanted); !replaced) {
        std::ignore = audit.append(entry.withResult(AuditResult::Failed));
        return replaced.error();
    }
    return true;
}

Result<> Restorer::replaceRegistry(const Result<Registrations> &present, const Registrations &wanted) const
{
    const Timestamp now = m_clock().wall;
    const QString path = m_paths.registry();
    Result<> kept;
    if (present && !m_generations.endsWith(*present))
        kept = m_generations.add(*present, now);
    else if (!present && present.error().code == ErrorCode::InvalidJson)
        kept = Files::move(path, StoredFormat::quarantinePath(path, now));
    if (!kept)
        return kept;

    auto written = Files::replace(path, serializeRegistry(wanted));
    // Should this generation fail, the Brain makes it up at its start, or warns.
    if (written)
        std::ignore = m_generations.add(wanted, now);
    return written;
}

} // namespace mimamori
