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

    static constexpr qint64 largestFile = 256 * 1024 * 1024;
    static constexpr qint64 largestText = 1024 * 1024;

    /// Nothing if there is no such file; an error if there is one that cannot be read, or is over the limit.
    [[nodiscard]] static Result<std::optional<QByteArray>> read(const QString &path,
                                                                qint64 limit = largestFile);
    /// As read(), in any encoding that decodeText() knows.
    [[nodiscard]] static Result<std::optional<QString>> readText(const QString &path,
                                                                 qint64 limit = largestText);
    /// The rest of an open file, which may be a pipe that never ends.
    [[nodiscard]] static Result<QByteArray> readRest(QFileDevice &file, const QString &name, qint64 limit);

    /// A reader, or the next start after a power cut, sees the old content or the new and never a mix.
    /// QSaveFile would not do: it neither reports a failed sync nor syncs the folder.
    static Result<> replace(const QString &path, const QByteArray &content, Sync sync = Sync::ToDisk);
    /// As replace(), but leaves an existing file alone. Says whether it created the file.
    static Result<bool> create(const QString &path, const QByteArray &content);
    static Result<> move(const QString &from, const QString &to);
    /// As move(), but if it fails, a file that had the new name still has it.
    static Result<> moveOver(const QString &from, const QString &to);
    /// With the folders above it, but for a pinned one.
    static Result<> makeFolder(const QString &path);
    /// For the rest of this process, a write fails rather than make one of these folders anew. Call it before
    /// any thread writes.
    static void pin(const QStringList &folders);
    /// Fails also if the file no longer has its name, since what was written would not be found again.
    static Result<> sync(QFileDevice &file);
    [[nodiscard]] static bool hasItsName(const QFileDevice &file);
    static Result<> syncFolder(const QString &path);

    /// The path itself if it is free, else with "-2", "-3" and so on.
    [[nodiscard]] static QString unusedPath(const QString &path);
    [[nodiscard]] static Error readError(const QString &path, const QString &reason);
    [[nodiscard]] static Error writeError(const QString &path, const Cause &reason);

    /// False also where that cannot be known.
    [[nodiscard]] static bool isAbsent(const QString &path);
    /// Its folder is there and can be read, and does not hold it.
    [[nodiscard]] static bool isAbsentFromFolder(const QString &path);

private:
    [[nodiscard]] static Result<> checkNotPinned(const QString &folder);
};

} // namespace mimamori
