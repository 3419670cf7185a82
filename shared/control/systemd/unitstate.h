#pragma once

#include "protocol/overview.h"

#include <QCoreApplication>
#include <QVariant>

namespace mimamori {

/// What a unit's properties mean for an operator. It needs no memory, so every dashboard reads the same.
struct UnitState
{

    /// Without the back end and the log.
    ServiceStatus status;
    /// It has failed, and systemd is going to try again or is doing so.
    bool isRetrying = false;

    /// A unit knows a server's own cause only as text. If that is the recorded one, it gets its code back.
    [[nodiscard]] static UnitState of(const QVariantMap &properties, const Cause &recorded = {});

private:
    [[nodiscard]] static ServiceStatus notLoaded(const QVariantMap &properties);
    [[nodiscard]] static UnitState failed(const QVariantMap &properties, bool isRetrying,
                                          const Cause &recorded);
    [[nodiscard]] static Cause causeOf(const QVariantMap &properties, const Cause &recorded);
};

} // namespace mimamori
