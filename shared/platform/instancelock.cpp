#include "platform/instancelock.h"

#include "platform/processes.h"
#include "protocol/text.h"

#include <QCryptographicHash>

namespace mimamori {
namespace {

// Hosts can share a namespace, as WSL2's distributions do, so the host id is part of every name.
QByteArray lockName(QLatin1StringView sort, const TargetKey &key, const QString &item)
{
    const QByteArray text = QStringList{sort, key.hostId, key.uiKind, item}.join(u'\n').toUtf8();
    return "mimamori.ui.v1." + QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().first(32);
}

QByteArray placeName(const TargetKey &key, int place)
{
    return lockName("place"_L1, key, QString::number(place));
}

QByteArray keyName(const TargetKey &key)
{
    return lockName("key"_L1, key, key.targetId);
}

} // namespace

Result<InstanceLock> InstanceLock::acquire(const TargetKey &key, const InstancePolicy &policy)
{
    InstanceLock lock;
    lock.m_key = key;
    if (policy.scope == InstancePolicy::Scope::PerHost) {
        if (const auto place = lock.claimPlace(policy.limit); !place)
            return place.error();
    }
    const bool mayRunSeveralTimes = policy.scope == InstancePolicy::Scope::Unlimited || policy.limit > 1;
    if (const auto claimed = lock.claimKey(mayRunSeveralTimes); !claimed)
        return claimed.error();
    return lock;
}

Result<> InstanceLock::claimPlace(int places)
{
    for (int place = 1; place <= places && !m_placeClaim; ++place) {
        auto claimed = claim(placeName(m_key, place));
        if (!claimed)
            return claimed.error();
        m_placeClaim = std::move(*claimed);
    }
    if (m_placeClaim)
        return {};

    QStringList holders;
    for (int place = 1; place <= places; ++place)
        holders.append(describeHolder(placeName(m_key, place)));
    return Error{ErrorCode::AlreadyRunning,
                 tr("\"%1\" already runs on this host as often as its policy host:%2 allows: %3. "
                    "End a running one first.")
                     .arg(escapeControls(m_key.uiKind), QString::number(places), holders.join(", "_L1))};
}

Result<> InstanceLock::claimKey(bool mayRunSeveralTimes)
{
    const bool takesFirstFree = m_key.targetId.isEmpty() && mayRunSeveralTimes;
    if (m_key.targetId.isEmpty())
        m_key.targetId = defaultTargetId;
    for (int next = 2;; ++next) {
        auto claimed = claim(keyName(m_key));
        if (!claimed)
            return claimed.error();
        m_keyClaim = std::move(*claimed);
        if (m_keyClaim)
            return {};
        if (!takesFirstFree)
            break;
        m_key.targetId = QString::number(next);
    }
    return Error{
        ErrorCode::AlreadyRunning,
        tr("\"%1\" already runs on this host as target \"%2\": %3. End it first, or name another target.")
            .arg(escapeControls(m_key.uiKind), escapeControls(m_key.targetId),
                 describeHolder(keyName(m_key)))};
}

QString InstanceLock::describeHolder(const QByteArray &name)
{
    const auto pid = holderOf(name);
    return pid ? describeProcess(*pid) : tr("a process that is not visible from here");
}

} // namespace mimamori
