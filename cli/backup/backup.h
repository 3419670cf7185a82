#pragma once

#include "platform/homepaths.h"
#include "protocol/result.h"

#include <QCoreApplication>

namespace mimamori {

/// Copies a home into one file, and back. Every call blocks on the disk.
class Backup
{
    Q_DECLARE_TR_FUNCTIONS(Backup)

public:
    struct Summary
    {
        qint64 files = 0;
        qint64 bytes = 0;
    };

    Backup(HomePaths paths, QString file);

    /// The servers may run meanwhile. It holds all that was acknowledged before it began.
    [[nodiscard]] Result<Summary> make(bool isDryRun) const;
    /// Nothing is written unless the home is empty and the whole file is sound. No server starts on the home
    /// until it has finished, and one that was cut short can be repeated.
    [[nodiscard]] Result<Summary> restore(bool isDryRun) const;

private:
    /// By the name in the archive, in the order in which they must be copied.
    [[nodiscard]] Result<QList<std::pair<QString, QString>>> listFiles() const;
    [[nodiscard]] Result<> checkHomeIsEmpty() const;
    [[nodiscard]] Result<Summary> examine() const;
    Result<> unpack() const;
    Result<> closeTimeline() const;

    HomePaths m_paths;
    QString m_file;
};

} // namespace mimamori
