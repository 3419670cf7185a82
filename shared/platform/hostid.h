#pragma once

#include "protocol/result.h"

#include <QCoreApplication>

namespace mimamori {

class Host
{
    Q_DECLARE_TR_FUNCTIONS(Host)

public:
    /// This machine's host_id.
    [[nodiscard]] static Result<QString> id();
    /// For display only. Under WSL it ends in " (WSL)", since Windows has the same name.
    [[nodiscard]] static QString name();

    /// Nothing if the text is not a machine id.
    [[nodiscard]] static std::optional<QString> idFromMachineId(QByteArray machineId);
};

} // namespace mimamori
