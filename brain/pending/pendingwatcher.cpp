#include "pending/pendingwatcher.h"

#include <QFileInfo>

namespace mimamori {

PendingWatcher::PendingWatcher(const Settings &settings, HomePaths paths,
                               const QProcessEnvironment &environment, QString program)
    : m_paths(std::move(paths))
    , m_environment(environment)
    , m_program(std::move(program))
    , m_runningProgram(stampOf(m_program))
    , m_started(settings)
    , m_reloaded(settings)
    , m_sighting{.program = m_runningProgram, .settings = settings}
{
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &PendingWatcher::look);
    connect(&m_poll, &QTimer::timeout, this, &PendingWatcher::look);
    m_poll.start(3s);
    look();
}

std::optional<Pending> PendingWatcher::pending() const
{
    // Without a program on disk, a restart is no advice.
    if (m_sighting.program != m_runningProgram && m_sighting.program.second > 0)
        return Pending::Restart;
    if (!m_sighting.settings)
        return Pending::Reload;
    if (!m_sighting.settings->startsLike(m_started))
        return Pending::Restart;
    return m_sighting.settings->reloadsLike(m_reloaded) ? std::nullopt : std::optional(Pending::Reload);
}

void PendingWatcher::noteReload(const Settings &settings)
{
    m_reloaded = settings;
    m_sighting.settings = settings;
    m_sighting.file = {};
    look();
}

PendingWatcher::Stamp PendingWatcher::stampOf(const QString &path)
{
    const QFileInfo file(path);
    return {file.lastModified(), file.exists() ? file.size() : -1};
}

void PendingWatcher::look()
{
    m_mustLookAgain = m_isLooking;
    if (std::exchange(m_isLooking, true))
        return;
    const auto read = [sighting = m_sighting, paths = m_paths, environment = m_environment,
                       program = m_program] {
        const Stamp file = stampOf(paths.config());
        return Sighting{file, stampOf(program),
                        file == sighting.file ? sighting.settings : Settings::load(paths, environment)};
    };
    m_disk.post(read, [this](const Sighting &sighting) {
        m_isLooking = false;
        if (m_mustLookAgain)
            return look();
        // A file that is replaced is watched no longer.
        if (sighting.file.second >= 0 && m_watcher.files().isEmpty())
            m_watcher.addPath(m_paths.config());
        if (std::exchange(m_sighting, sighting) != sighting)
            Q_EMIT changed();
    });
}

} // namespace mimamori
