#pragma once

#include "protocol/result.h"
#include "protocol/time.h"

#include <optional>

namespace mimamori {

/// brain.stop and web.stop: a detached server has been asked to stop. It is in a file because whoever asked
/// may be gone by the time that the server must be killed. A server removes it at its start.
struct StopRequest
{
    qint64 pid = 0;
    Instant askedAt;
    Instant deadline;

    /// Nothing unless there is a whole one.
    [[nodiscard]] static std::optional<StopRequest> read(const QString &path);
    Result<> write(const QString &path) const;
};

} // namespace mimamori
