#pragma once

#include "protocol/result.h"
#include "protocol/time.h"

#include <QObject>

#include <memory>

namespace mimamori {

/// A child and everything that it starts, however they detach. The child shares this process's stdio and
/// terminal and is passed its signals, and the whole tree dies if this process is killed.
///
/// A child that exits 0 of its own accord may be a launcher, so what it leaves behind is waited for. After a
/// failure or a signal to end, what is left is ended: a stray helper must not pass for a running UI.
class ProcessTree : public QObject
{
    Q_OBJECT

public:
    /// Takes over the signals, so it must come before anything that may start a thread.
    /// grace is the time between the polite end and the firm one.
    explicit ProcessTree(Duration grace);
    ~ProcessTree() override;

    [[nodiscard]] Result<> start(const QStringList &command);
    /// Asks every process to end, and kills those that are left after the grace.
    void end();
    /// Whether the child's end followed a signal, Ctrl+C or a logoff, and so is no crash whatever its code.
    [[nodiscard]] bool wasAskedToStop() const;

Q_SIGNALS:
    /// No process of the tree is left. The code is the child's, or 128 plus the signal that ended it.
    void finished(int exitCode);

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace mimamori
