#pragma once

#include "protocol/result.h"

#include <QProcessEnvironment>

namespace mimamori {

/// A "mimamori run" that mimamori-login starts at login. It is kept in a file, since an entry in the registry
/// has neither a folder nor variables, and little room.
struct LoginUi
{
    QStringList arguments;
    QString workingFolder;
    QStringList variables; ///< NAME=VALUE
    QString outputFile;

    /// Nothing if there is no such file.
    [[nodiscard]] static Result<std::optional<LoginUi>> read(const QString &path);
    Result<> write(const QString &path) const;

    /// The FileLock that mimamori-login holds while it runs this file's UI.
    [[nodiscard]] static QString lockPath(const QString &path) { return path + ".lock"_L1; }

    bool operator==(const LoginUi &) const = default;
};

} // namespace mimamori
