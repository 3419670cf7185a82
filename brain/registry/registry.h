#pragma once

#include "registry/registrystore.h"
#include "storage/diskqueue.h"
#include <QTimer>

namespace mimamori {

/// The RegistryStore on a thread of its own, with a copy of its state for the event loop to read.
class Registry : public QObject
{
    Q_OBJECT

public:
    using Work = std::function<Result<>(RegistryStore &)>;

    Registry(const HomePaths &paths, const GenerationPolicy &policy, const Clock &clock);

    [[nodiscard]] const RegistryState &state() const { return m_state; }
    /// When done() is called, state() holds the outcome and changed() has been emitted.
    void post(const Work &work, const Callback<> &done);

Q_SIGNALS:
    void changed();

private:
    void restoreIfRemoved();

    QString m_path;
    bool m_wasMissing = false;
    QTimer m_watch;
    RegistryStore m_store;
    RegistryState m_state;
    DiskQueue m_disk;
};

} // namespace mimamori
