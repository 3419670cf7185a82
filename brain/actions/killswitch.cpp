#include "actions/killswitch.h"

#include "platform/files.h"
#include "platform/leftovers.h"
#include "protocol/time.h"
#include "storage/logging.h"

#include <QFileInfo>

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcHalt, "mimamori.halt", QtInfoMsg)

/// "echo pause > HALT" makes an empty file first, which would mean abort.
constexpr Duration timeToFill = 30ms;
/// For a file system that tells of no changes.
constexpr Duration pollInterval = 1s;
constexpr qint64 longestFile = 256;

} // namespace

KillSwitch::KillSwitch(QString path)
    : m_path(std::move(path))
{

    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] { follow(); });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { follow(); });
    connect(&m_poll, &QTimer::timeout, this, [this] {
        follow();
        if (m_isUnrecorded && m_writesUnderWay == 0)
            record([] { });
    });
    m_poll.start(pollInterval);
    m_settle.setSingleShot(true);
    m_settle.setTimerType(Qt::PreciseTimer);
    connect(&m_settle, &QTimer::timeout, this, [this] {
        follow();
        if (m_lastSighting.isEmpty && m_writesUnderWay == 0)
            setLevel(HaltLevel::Abort);
    });

    m_lastSighting = look().value_or(Sighting());
    setLevel(std::min(m_lastSighting.level, std::optional(HaltLevel::Abort)));
}

void KillSwitch::halt(HaltLevel level, const std::function<void()> &done)
{
    m_settle.stop();
    setLevel(level);
    record(done);
}

void KillSwitch::record(const std::function<void()> &done)
{
    ++m_writesUnderWay;
    const QByteArray content = QByteArray(wireName(m_level.value_or(HaltLevel::Abort)).data()) + '\n';
    m_disk.post([path = m_path, content] { return Files::replace(path, content); },
                [this, done](const Result<> &written) {
                    --m_writesUnderWay;
                    if (!written && !m_isUnrecorded)
                        qCWarning(lcHalt)
                            << LogLine("halt_not_recorded").with("cause", written.error().message);
                    m_isUnrecorded = !written;
                    follow(written ? Judge::Anew : Judge::IfChanged);
                    done();
                });
}

void KillSwitch::resume(const Callback<> &done)
{
    ++m_writesUnderWay;
    m_disk.post([path = m_path] { return removeDurably(path); },
                [this, done](const Result<> &removed) {
                    --m_writesUnderWay;
                    follow(removed ? Judge::Anew : Judge::IfChanged);
                    done(removed);
                });
}

std::optional<KillSwitch::Sighting> KillSwitch::look()
{
    const QFileInfo info(m_path);
    // A home that has been moved is watched no longer.
    if (m_watcher.directories().isEmpty() && QFileInfo::exists(info.absolutePath()))
        m_watcher.addPath(info.absolutePath());
    if (!info.exists() && !info.isSymLink())
        return Files::isAbsentFromFolder(m_path) ? std::optional(Sighting()) : std::nullopt;
    if (!m_watcher.files().contains(m_path) && info.isFile())
        m_watcher.addPath(m_path);

    const auto text = info.isFile() ? Files::readText(m_path, longestFile) : Error();
    if (!text)
        return Sighting{HaltLevel::Abort, false, info.lastModified()};
    if (!*text)
        return std::nullopt;
    const QString word = (*text)->trimmed().toLower();
    return Sighting{fromWireName<HaltLevel>(word).value_or(HaltLevel::Abort), word.isEmpty(),
                    info.lastModified()};
}

void KillSwitch::follow(Judge judge)
{
    if (m_writesUnderWay > 0)
        return;
    const auto seen = look();
    if (!seen)
        return;
    const Sighting &sighting = *seen;
    if (std::exchange(m_lastSighting, sighting) == sighting && judge == Judge::IfChanged)
        return;
    m_isUnrecorded = false;
    if (!sighting.isEmpty)
        return setLevel(sighting.level);
    setLevel(m_level.value_or(HaltLevel::Pause));
    m_settle.start(timeToFill);
}

void KillSwitch::setLevel(std::optional<HaltLevel> level)
{
    if (std::exchange(m_level, level) == level)
        return;
    qCWarning(lcHalt) << (level ? LogLine("halted").with("halt", wireName(*level)) : LogLine("resumed"));
    Q_EMIT changed();
}

} // namespace mimamori
