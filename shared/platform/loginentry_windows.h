#pragma once

#include "protocol/result.h"

#include <QStringList>

namespace mimamori::win {

/// A program that Windows starts when this user logs in. Task Manager lists it among the start-up apps.
struct LoginEntry
{
    QString name;

    /// False also if it has been switched off there.
    [[nodiscard]] bool isEnabled() const;
    Result<> enable(const QStringList &command) const;
    Result<> remove() const;
};

} // namespace mimamori::win
