#pragma once

#include "platform/clock.h"
#include "protocol/actiontable.h"
#include "protocol/result.h"

#include <QCoreApplication>

namespace mimamori {

enum class AuditResult { Accepted, Denied, Failed };
constexpr auto wireNames(AuditResult)
{
    return std::array{"accepted", "denied", "failed"};
}

/// An agent acts as "agent:NAME".
inline constexpr QLatin1StringView agentActorPrefix = "agent:"_L1;

struct AuditEntry
{
    QString actor;
    QString action;
    QString target;
    AuditResult result = AuditResult::Accepted;
    QString approvedBy;
    QString device; ///< The actor's name, if it has one.

    [[nodiscard]] static AuditEntry of(const Actor &actor, ActionKind kind, const QString &target);

    [[nodiscard]] AuditEntry withResult(AuditResult other) const;
};

/// audit.jsonl: each line holds the digest of the one before. Several programs append to it under a file
/// lock. Every call may block on the disk, and for up to a second on the lock.
class AuditLog
{
    Q_DECLARE_TR_FUNCTIONS(AuditLog)

public:
    struct Summary
    {
        qint64 entries = 0;
        QString head;
    };

    AuditLog(QString path, Clock clock);

    /// On disk when it returns. A denial within a minute of the same token's last one is left out.
    /// Fails with StorageFailed.
    Result<> append(const AuditEntry &entry) const;
    /// For a dry run: the faults of append() that can be known without writing.
    [[nodiscard]] Result<> checkWritable() const;
    /// An error names the first broken line.
    [[nodiscard]] Result<Summary> verify() const;

private:
    QString m_path;
    Clock m_clock;
};

} // namespace mimamori
