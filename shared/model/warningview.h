#pragma once

#include "model/livetext.h"

#include <QCoreApplication>

namespace mimamori {

class WarningView
{
    Q_DECLARE_TR_FUNCTIONS(WarningView)

public:
    /// With its cause, what was restored and what was set aside.
    [[nodiscard]] static Look of(const Warning &warning);
    [[nodiscard]] static QString headline(const Warning &warning);
    [[nodiscard]] static LiveText date(const Warning &warning);
};

} // namespace mimamori
