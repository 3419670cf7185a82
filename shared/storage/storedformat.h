#pragma once

#include "protocol/result.h"
#include "protocol/time.h"

#include <QCoreApplication>

namespace mimamori {

/// Every stored JSON object has a "version", so that a file from a later release is never taken for damage.
class StoredFormat
{
public:
    /// Fails with NewerFormat, or with InvalidJson for damage.
    [[nodiscard]] static Result<QJsonObject> parse(const QByteArray &bytes, int knownVersion,
                                                   const QString &path);
    [[nodiscard]] static QByteArray serialize(QJsonObject object, int version);

    /// A free name beside a damaged file, under which it is kept.
    [[nodiscard]] static QString quarantinePath(const QString &path, Timestamp now);

    [[nodiscard]] static Error newerError(const QString &path, qint64 version);
    [[nodiscard]] static Error damageError(const QString &path, const Cause &reason);
};

} // namespace mimamori
