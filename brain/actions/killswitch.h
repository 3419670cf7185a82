#pragma once

#include "protocol/haltlevel.h"
#include "protocol/result.h"
#include "storage/diskqueue.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace mimamori {

/// The halt, whose record is the file HALT. It follows whatever anyone does to that file. It lifts only once
/// the file is seen to be absent from the home.
class KillSwitch : public QObject
{
    Q_OBJECT

public:
    /// A Stop that was left in the file has been carried out, and now reads as Abort.
    explicit KillSwitch(QString path);

    [[nodiscard]] std::optional<HaltLevel> level() const { return m_level; }
    void refresh() { follow(); }
    /// Takes effect at once, and stands even if the file cannot be written, which is then tried each second.
    void halt(HaltLevel level, const std::function<void()> &done);
    /// Takes effect once the file is gone.
    void resume(const Callback<> &done);

Q_SIGNALS:
    void changed();

private:
    struct Sighting
    {
        std::optional<HaltLevel> level; ///< Nothing: there is no file.
        bool isEmpty = false;
        QDateTime modified;

        bool operator==(const Sighting &) const = default;
    };

    enum class Judge { IfChanged, Anew };

    /// Nothing if the home is missing or cannot be read, which says nothing about the file.
    [[nodiscard]] std::optional<Sighting> look();
    void follow(Judge judge = Judge::IfChanged);
    void record(const std::function<void()> &done);
    void setLevel(std::optional<HaltLevel> level);

    QString m_path;
    std::optional<HaltLevel> m_level;
    Sighting m_lastSighting;
    bool m_isUnrecorded = false;
    int m_writesUnderWay = 0;
    QFileSystemWatcher m_watcher;
    QTimer m_poll;
    QTimer m_settle;
    DiskQueue m_disk;
};

} // namespace mimamori
