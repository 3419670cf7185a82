#pragma once

#include "protocol/result.h"

#include <QVariant>

namespace mimamori {

/// One key or table of a TOML document.
struct TomlEntry
{
    enum class Type { Value, Table };

    QStringList path;
    Type type = Type::Value;
    QVariant value; ///< A string, qint64, double, bool or list of those; invalid for anything else.
    int line = 0;
};

/// In the order of their lines. An error's subject is the line number, and only one that is over a limit has
/// a cause.
[[nodiscard]] Result<QList<TomlEntry>> parseTomlEntries(const QString &text);

} // namespace mimamori
