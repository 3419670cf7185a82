#include "protocol/identity.h"

#include "protocol/identityfields.h"

#include <QHashFunctions>

#include <algorithm>
#include <limits>

namespace mimamori {
namespace {

std::optional<int> parseLimit(QStringView digits)
{
    qint64 limit = 0;
    for (const QChar digit : digits) {
        if (digit < u'0' || digit > u'9')
            return std::nullopt;
        limit = std::min<qint64>(limit * 10 + digit.digitValue(), std::numeric_limits<int>::max());
    }
    return limit > 0 ? std::optional(static_cast<int>(limit)) : std::nullopt;
}

} // namespace

bool TargetKey::operator<(const TargetKey &other) const
{
    return std::tie(hostId, uiKind, targetId) < std::tie(other.hostId, other.uiKind, other.targetId);
}

QString TargetKey::toString() const
{
    return hostId + u'/' + uiKind + u'/' + targetId;
}

size_t qHash(const TargetKey &key, size_t seed)
{
    return qHashMulti(seed, key.hostId, key.uiKind, key.targetId);
}

bool isValidKeyPart(QStringView part)
{
    qsizetype characters = 0;
    for (const QChar unit : part) {
        if (unit.unicode() < 0x20 || (unit.unicode() >= 0x7f && unit.unicode() <= 0x9f))
            return false;
        characters += unit.isLowSurrogate() ? 0 : 1;
    }
    return characters >= 1 && characters <= 128 && part.isValidUtf16();
}

Result<TargetKey> parseTargetKey(const QJsonObject &object, const QString &fieldPrefix)
{
    return readTargetKey(object, fieldPrefix);
}

QJsonObject toJson(const TargetKey &key)
{
    return {{u"host_id"_s, key.hostId}, {u"ui_kind"_s, key.uiKind}, {u"target_id"_s, key.targetId}};
}

std::optional<QUuid> parseUuid(QStringView text)
{
    if (text.startsWith(u'{') && text.endsWith(u'}'))
        text = text.sliced(1, text.size() - 2);
    // QUuid ignores what follows a UUID, and reports a failure as the nil UUID.
    constexpr QStringView nil = u"00000000-0000-0000-0000-000000000000";
    const QUuid id = QUuid::fromString(text);
    if (text.size() != nil.size() || (id.isNull() && text != nil))
        return std::nullopt;
    return id;
}

Result<QUuid> parseProcessId(const QJsonObject &object)
{
    return readProcessId(object);
}

QString toString(const QUuid &id)
{
    return id.toString(QUuid::WithoutBraces);
}

std::optional<InstancePolicy> InstancePolicy::parse(QStringView text)
{
    if (text == u"multi")
        return InstancePolicy{Scope::Unlimited, 0};
    const bool perHost = text.startsWith(u"host:");
    if (!perHost && !text.startsWith(u"limit:"))
        return std::nullopt;
    if (const auto limit = parseLimit(text.sliced(text.indexOf(u':') + 1)))
        return InstancePolicy{perHost ? Scope::PerHost : Scope::AllHosts, *limit};
    return std::nullopt;
}

QString InstancePolicy::toString() const
{
    if (scope == Scope::Unlimited)
        return u"multi"_s;
    return (scope == Scope::PerHost ? "host:"_L1 : "limit:"_L1) + QString::number(limit);
}

} // namespace mimamori
