#pragma once

#include "protocol/result.h"

#include <QUuid>

#include <optional>

namespace mimamori {

inline constexpr QLatin1StringView defaultTargetId = "default"_L1;

/// Says which UI a process is, and which UI a target expects.
struct TargetKey
{
    QString hostId;
    QString uiKind;
    QString targetId;

    bool operator==(const TargetKey &) const = default;
    bool operator<(const TargetKey &other) const;
    /// "host_id/ui_kind/target_id", for logs and the audit chain.
    [[nodiscard]] QString toString() const;
};

[[nodiscard]] size_t qHash(const TargetKey &key, size_t seed = 0);
/// 1 to 128 characters of any script, none of them a control character.
[[nodiscard]] bool isValidKeyPart(QStringView part);
/// An error's field begins with fieldPrefix, for a key that is nested in the body.
[[nodiscard]] Result<TargetKey> parseTargetKey(const QJsonObject &object, const QString &fieldPrefix = {});
[[nodiscard]] QJsonObject toJson(const TargetKey &key);

/// Any UUID, in either case, bare or in braces.
[[nodiscard]] std::optional<QUuid> parseUuid(QStringView text);
/// Reads "process_instance_id".
[[nodiscard]] Result<QUuid> parseProcessId(const QJsonObject &object);
[[nodiscard]] QString toString(const QUuid &id);

/// How many processes of one kind of UI may run at once.
struct InstancePolicy
{
    enum class Scope { Unlimited, PerHost, AllHosts };

    Scope scope = Scope::PerHost;
    int limit = 1;

    bool operator==(const InstancePolicy &) const = default;
    /// "multi", "host:N" or "limit:N"
    [[nodiscard]] static std::optional<InstancePolicy> parse(QStringView text);
    [[nodiscard]] QString toString() const;
};

} // namespace mimamori
