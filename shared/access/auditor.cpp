#include "access/auditor.h"

#include "storage/logging.h"

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcAudit, "mimamori.audit", QtInfoMsg)

} // namespace

Auditor::Auditor(const HomePaths &paths, const Clock &clock)
    : m_log(paths.audit(), clock)
    , m_clock(clock)
{ }

void Auditor::noteIntent(const AuditEntry &entry, bool dryRun, const Callback<> &done)
{
    m_disk.post([this, entry, dryRun] { return dryRun ? m_log.checkWritable() : m_log.append(entry); }, done);
}

void Auditor::noteFailure(const AuditEntry &entry, const std::function<void()> &done)
{
    appendOrLog(entry.withResult(AuditResult::Failed), done);
}

void Auditor::noteDenial(const AuditEntry &entry, const std::function<void()> &done)
{
    appendOrLog(entry.withResult(AuditResult::Denied), done);
}

void Auditor::noteDenial(const Actor &actor, ActionKind kind, const std::function<void()> &done)
{
    // The log coalesces denials by the minute. This only keeps a flood of them from queueing for the disk.
    const Instant now = m_clock().monotonic;
    if (const auto last = m_lastDenial.find(actor.role);
        last != m_lastDenial.end() && now - last->second < 1s)
        return done();
    m_lastDenial[actor.role] = now;
    appendOrLog(AuditEntry::of(actor, kind, {}).withResult(AuditResult::Denied), done);
}

void Auditor::appendOrLog(const AuditEntry &entry, const std::function<void()> &done)
{
    m_disk.post([this, entry] { return m_log.append(entry); },
                [done](const Result<> &written) {
                    if (!written)
                        qCWarning(lcAudit) << LogLine("audit_failed").with("cause", written.error().message);
                    done();
                });
}

} // namespace mimamori
