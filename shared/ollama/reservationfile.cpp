#include "ollama/reservationfile.h"

#include "platform/files.h"
#include "platform/leftovers.h"
#include "protocol/json.h"
#include "storage/storedformat.h"

namespace mimamori {
namespace {

constexpr int reservationVersion = 1;
constexpr qint64 largestReservation = 4096;
/// One timer for the whole time would stand still while the PC sleeps.
constexpr Duration pollWhileReserved = 1s;
/// For a file system that tells of no changes.
constexpr Duration pollOtherwise = 10s;

} // namespace

ReservationFile::ReservationFile(const HomePaths &paths, Clock clock)
    : m_home(paths.stateFolder)
    , m_path(paths.gpuReservation())
    , m_clock(std::move(clock))
{
    m_poll.callOnTimeout(this, [this] { read(); });
    read();
}

std::optional<GpuReservation> ReservationFile::stored() const
{
    const auto bytes = Files::read(m_path, largestReservation);
    // A home that has been moved says nothing about the file.
    if (bytes && !*bytes)
        return m_current && !Files::isAbsentFromFolder(m_path) ? m_current : std::nullopt;
    // One that cannot be read stands until further notice, which is seen and ended with a click.
    const auto object = bytes ? StoredFormat::parse(**bytes, reservationVersion, m_path) : bytes.error();
    return GpuReservation{object ? readTimestamp(object->value("until"_L1)) : std::nullopt};
}

std::optional<GpuReservation> ReservationFile::read()
{
    auto found = stored();
    if (found && !found->lastsAt(now()))
        found.reset();
    if (std::exchange(m_current, found) != found) {
        m_poll.setInterval(found ? pollWhileReserved : pollOtherwise);
        Q_EMIT changed();
    }
    return found;
}

Result<> ReservationFile::store(const std::optional<GpuReservation> &reservation)
{
    const auto until = reservation.value_or(GpuReservation()).until;
    const QJsonObject object{{u"until"_s, until ? toRfc3339(*until) : QJsonValue()}};
    auto outcome = reservation ? Files::replace(m_path, StoredFormat::serialize(object, reservationVersion))
                               : removeDurably(m_path);
    read();
    return outcome;
}

void ReservationFile::setWatching(bool isWatching)
{
    m_watcher = isWatching ? std::make_unique<QFileSystemWatcher>() : nullptr;
    if (!isWatching)
        return m_poll.stop();
    connect(m_watcher.get(), &QFileSystemWatcher::directoryChanged, this, [this] { read(); });
    if (!Files::isAbsent(m_home))
        m_watcher->addPath(m_home);
    m_poll.start(m_current ? pollWhileReserved : pollOtherwise);
}

} // namespace mimamori
