#pragma once

#include "access/auditlog.h"
#include "platform/homepaths.h"
#include "protocol/actiontable.h"
#include "storage/diskqueue.h"

#include <map>

namespace mimamori {

/// The audit log for a program with an event loop: no call blocks.
class Auditor
{
public:
    Auditor(const HomePaths &paths, const Clock &clock);

    /// Before an effect. A dry run writes nothing, but meets the refusals that can be foreseen.
    void noteIntent(const AuditEntry &entry, bool dryRun, const Callback<> &done);
    /// After an effect that failed. If even this cannot be written, that is logged.
    void noteFailure(const AuditEntry &entry, const std::function<void()> &done);
    /// For an agent, each of whose calls is noted.
    void noteDenial(const AuditEntry &entry, const std::function<void()> &done);
    void noteDenial(const Actor &actor, ActionKind kind, const std::function<void()> &done);

private:
    void appendOrLog(const AuditEntry &entry, const std::function<void()> &done);

    AuditLog m_log;
    Clock m_clock;
    std::map<Role, Instant> m_lastDenial;
    DiskQueue m_disk;
};

} // namespace mimamori
