#pragma once

#include "protocol/overview.h"

#include <QCoreApplication>
#include <QVariant>

namespace mimamori {

/// What a unit's properties mean for an operator. It needs no memory, so every dashboard reads the same.
struct UnitState
{
    Q_DECLARE_TR_FUNCTIONS(UnitState)

public:
    /// Without the back end and the log.
    ServiceStatus status;
    /// It has failed, and systemd is going to try again or is doing so.
    bool isRetrying = false;

    [[nodiscard]] static UnitState of(const QVariantMap &properties);

private:
    [[nodiscard]] static ServiceStatus notLoaded(const QVariantMap &properties);
    [[nodiscard]] static UnitState failed(const QVariantMap &properties, bool isRetrying);
    [[nodiscard]] static QString causeOf(const QVariantMap &properties);
};

} // namespace mimamori
