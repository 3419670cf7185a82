#pragma once

#include "protocol/result.h"

#include <QCoreApplication>

#include <optional>

namespace mimamori {

/// Changes single keys of config.toml, and keeps the operator's other lines and comments as they are.
class ConfigEditor
{
public:
    struct Change
    {
        QStringList table;
        QString key;
        std::optional<QString> value; ///< Nothing removes the key.
        bool isFlag = false;          ///< The value is "true" or "false", and no string.
    };

    /// All of the changes or none. The file is saved as UTF-8.
    static Result<> apply(const QString &path, const QList<Change> &changes);
    /// Nothing if the key is written in a way that a change of one line cannot follow.
    [[nodiscard]] static std::optional<QString> edited(const QString &text, const Change &change);
};

} // namespace mimamori
