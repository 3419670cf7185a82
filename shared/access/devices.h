#pragma once

#include "access/devicefile.h"
#include "platform/clock.h"
#include "platform/homepaths.h"
#include "storage/diskqueue.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace mimamori {

/// The devices of a home, for a program with an event loop. It follows the file, which other programs change
/// too, and writes on another thread. A file that cannot be used admits no device.
class Devices : public QObject
{
    Q_OBJECT

public:
    /// A heartbeat must cause no write, so its use is stored only with a later one.
    enum class Use { Request, Heartbeat };

    Devices(const HomePaths &paths, Clock clock, QObject *parent = nullptr);

    /// Fails with StorageFailed, naming the remedy.
    [[nodiscard]] Result<DeviceRoll> roll();
    /// As DeviceFile::read() gave it.
    [[nodiscard]] std::optional<Error> fault() const
    {
        return m_roll ? std::nullopt : std::optional(m_roll.error());
    }
    [[nodiscard]] Timestamp now() const { return m_clock().wall; }

    /// Nothing unless the token's device has been allowed.
    [[nodiscard]] std::optional<Actor> identify(QByteArrayView token);
    /// The digits of a device that waits with this token.
    [[nodiscard]] std::optional<QString> codeOf(QByteArrayView token) const;
    void noteUse(const QString &deviceId, Use use);

    /// A refusal costs no disk work, and no more requests queue for the disk than may wait.
    void join(const JoinRequest &request, const QString &address, const Callback<JoinTicket> &done);
    void update(const DeviceFile::Change &change, const Callback<> &done,
                DeviceFile::IfDamaged ifDamaged = DeviceFile::IfDamaged::Fail);

    /// Only while it watches does it notice a change by itself.
    void setWatching(bool isWatching);

Q_SIGNALS:
    /// Both from the event loop.
    void revoked(const QString &deviceId);
    void changed();

private:
    void catchUp();
    void reload();
    void renewWatches();
    void storeUses();

    QString m_home;
    DeviceFile m_file;
    Clock m_clock;
    Result<DeviceRoll> m_roll;
    QHash<QByteArray, Actor> m_actorsByDigest;
    QHash<QString, Timestamp> m_storedUses;
    QHash<QString, Timestamp> m_newUses;
    std::pair<QDateTime, qint64> m_stamp;
    Instant m_lastLook;
    int m_joinsUnderWay = 0;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    QTimer m_poll;
    QTimer m_usesDue;
    DiskQueue m_disk;
};

} // namespace mimamori
