#pragma once

#include "protocol/status.h"
#include "settings/settings.h"
#include "storage/diskqueue.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QProcessEnvironment>
#include <QTimer>

namespace mimamori {

/// Notices when config.toml, or the program on disk, differs from what runs.
class PendingWatcher : public QObject
{
    Q_OBJECT

public:
    /// The settings are as the file gave them at the start.
    PendingWatcher(const Settings &settings, HomePaths paths, const QProcessEnvironment &environment,
                   QString program);

    [[nodiscard]] std::optional<Pending> pending() const;
    /// Why the file cannot be put in force.
    [[nodiscard]] Cause fault() const
    {
        return m_sighting.settings ? Cause() : m_sighting.settings.error().why();
    }

    void noteReload(const Settings &settings);

Q_SIGNALS:
    void changed();

private:
    using Stamp = std::pair<QDateTime, qint64>;

    struct Sighting
    {
        Stamp file;
        Stamp program;
        Result<Settings> settings;

        bool operator==(const Sighting &) const = default;
    };

    [[nodiscard]] static Stamp stampOf(const QString &path);
    void look();

    HomePaths m_paths;
    QProcessEnvironment m_environment;
    QString m_program;
    Stamp m_runningProgram;
    Settings m_started;
    Settings m_reloaded;
    Sighting m_sighting;
    bool m_isLooking = false;
    bool m_mustLookAgain = false;
    QFileSystemWatcher m_watcher;
    QTimer m_poll;
    DiskQueue m_disk;
};

} // namespace mimamori
