#pragma once

#include <QString>

namespace mimamori {

/// The virtual account that Windows keeps for each service: it has no password, and no rights of its own.
struct ServiceAccount
{
    QString service;

    [[nodiscard]] QString name() const;
    /// Follows from the name alone, so rights can be granted before the service exists.
    [[nodiscard]] QString sid() const;
};

} // namespace mimamori
