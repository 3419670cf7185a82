#pragma once

#include "platform/filelock.h"
#include "platform/homepaths.h"

#include <QLocalServer>

namespace mimamori {

/// One dashboard for each home. A lock decides who is first, and a local socket lets later ones knock.
class SingleInstance : public QObject
{
    Q_OBJECT

public:
    explicit SingleInstance(HomePaths paths);

    /// Fails with AlreadyRunning if another is first.
    Result<> claim();
    /// Blocks for a few seconds at most. False if the first does not answer.
    [[nodiscard]] bool raiseFirst() const;

Q_SIGNALS:
    void raiseRequested();

private:
    [[nodiscard]] QString socketName() const;

    HomePaths m_paths;
    FileLock m_lock;
    QLocalServer m_server;
};

} // namespace mimamori
