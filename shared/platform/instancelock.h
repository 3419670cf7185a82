#pragma once

#include "protocol/identity.h"

#include <QCoreApplication>

#include <memory>

namespace mimamori {

/// A UI's place on this host, among all users. The kernel keeps it until this object or the process ends, and
/// programs that the process starts do not inherit it. docs/uiclient.md specifies the names, which the Python
/// twin shares.
class InstanceLock
{
    Q_DECLARE_TR_FUNCTIONS(InstanceLock)

public:
    /// Takes one of a host:N policy's places, and the key. An empty target id means "default" or, for a UI
    /// that may run several times, the first free of "default", "2", "3" and so on.
    /// Fails with AlreadyRunning, naming the holder.
    [[nodiscard]] static Result<InstanceLock> acquire(const TargetKey &key, const InstancePolicy &policy);

    /// With the target id that was taken.
    [[nodiscard]] const TargetKey &key() const { return m_key; }

private:
    /// Holds a name for as long as it exists.
    using Claim = std::unique_ptr<QObject>;

    Result<> claimPlace(int places);
    Result<> claimKey(bool mayRunSeveralTimes);
    [[nodiscard]] static QString describeHolder(const QByteArray &name);

    /// Null if the name is taken.
    [[nodiscard]] static Result<Claim> claim(const QByteArray &name);
    /// Nothing if the system does not tell, as for a process in another container.
    [[nodiscard]] static std::optional<qint64> holderOf(const QByteArray &name);

    TargetKey m_key;
    Claim m_placeClaim;
    Claim m_keyClaim;
};

} // namespace mimamori
