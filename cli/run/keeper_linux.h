#pragma once

#include <QByteArrayList>

#include <csignal>
#include <optional>

namespace mimamori {

/// A forked process that stands between `mimamori run` and the child, because something has to outlive a
/// SIGKILL in order to clean up after it. It adopts every orphan of the tree, ends when the last has ended,
/// and kills them all if its parent dies or calls killTree().
struct Keeper
{
    struct Report
    {
        enum class Kind { ChildStarted, ChildNotStarted, ChildEnded };

        Kind kind;
        int value; ///< The pid, the errno or the exit code.
    };

    pid_t pid = 0;
    int reports = -1; ///< A pipe, which closes when the keeper ends.

    /// The child gets childMask as its blocked signals. Sets errno if it fails.
    [[nodiscard]] static std::optional<Keeper> start(QByteArrayList command, const sigset_t &childMask);
    /// Blocks. Nothing once the keeper has ended.
    [[nodiscard]] std::optional<Report> nextReport() const;
    void killTree() const;
};

} // namespace mimamori
