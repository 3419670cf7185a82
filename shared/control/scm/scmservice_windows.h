#pragma once

#include "control/servicemanager.h"

#include <QTimer>

namespace mimamori {

/// The back end for a Windows service. The Service Control Manager's calls block, so they run on other
/// threads.
class ScmService : public ServiceManager
{
    Q_OBJECT

public:
    explicit ScmService(QString name);

    void readStatus(const StatusCallback &done) override;
    void start(const Callback<> &done) override;
    void stop(const Callback<> &done) override;
    void setWatching(bool isWatching) override;

private:
    void query();
    void answerReaders(ServiceStatus status);
    void request(const std::function<Result<>()> &call, const Callback<> &done);

    QString m_name;
    QList<StatusCallback> m_readers;
    bool m_isQuerying = false;
    /// The running query began before the last request was taken, and would report the state before it.
    bool m_isQueryStale = false;
    QTimer m_patience;
    QTimer m_poll;
    ServiceStatus m_announced;
};

} // namespace mimamori
