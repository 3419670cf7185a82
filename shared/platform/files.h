#pragma once

#include "protocol/result.h"

#include <QCoreApplication>

#include <optional>

class QFileDevice;

namespace mimamori {

/// File operations whose success can be relied on. What they create is open to its owner alone.
/// Writes fail with StorageFailed, naming the file and the system's reason.
class Files
{
public:
    enum class Sync { ToDisk, No };

    /// Nothing if there is no such file; an error if there is one that cannot be read.
    [[nodiscard]] static Result<std::optional<QByteArray>> read(const QString &path);
    /// As read(), in any encoding that decodeText() knows.
    [[nodiscard]] static Result<std::optional<QString>> readText(const QString &path);

    /// A reader, or the next start after a power cut, sees the old content or the new and never a mix.
    /// QSaveFile would not do: it neither reports a failed sync nor syncs the folder.
    static Result<> replace(const QString &path, const QByteArray &content, Sync sync = Sync::ToDisk);
    /// As replace(), but leaves an existing file alone. Says whether it created the file.
    static Result<bool> create(const QString &path, const QByteArray &content);
    static Result<> move(const QString &from, const QString &to);
    static Result<> makeFolder(const QString &path);
    static Result<> sync(QFileDevice &file);
    static Result<> syncFolder(const QString &path);

    /// The path itself if it is free, else with "-2", "-3" and so on.
    [[nodiscard]] static QString unusedPath(const QString &path);
    [[nodiscard]] static Error writeError(const QString &path, const Cause &reason);

private:
    [[nodiscard]] static bool isAbsent(const QString &path);
};

} // namespace mimamori
