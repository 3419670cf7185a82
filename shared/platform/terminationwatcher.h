#pragma once

#include <QObject>

#include <memory>

namespace mimamori {

/// While it exists, the system's requests to end (SIGTERM, Ctrl+C) arrive as a signal from the event loop
/// instead of ending the process. At most one may exist at a time.
class TerminationWatcher : public QObject
{
    Q_OBJECT

public:
    /// Whether a logoff or a closed terminal is such a request too. For a daemon, which has neither,
    /// their signal (SIGHUP) by custom asks for a reload.
    enum class Logoff { Watch, Leave, Reload };

    explicit TerminationWatcher(Logoff logoff = Logoff::Leave, QObject *parent = nullptr);
    ~TerminationWatcher() override;

Q_SIGNALS:
    void terminationRequested(int signalNumber);
    void reloadRequested();

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace mimamori
