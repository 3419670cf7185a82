#pragma once

#include "protocol/overview.h"

#include <QCoreApplication>

namespace mimamori {

/// The words that every dashboard uses for a server's failure and for a halt, in the installed language.
class BrainTexts
{
    Q_DECLARE_TR_FUNCTIONS(BrainTexts)

public:
    /// The exit codes for which failureAdvice() knows a cause.
    static constexpr std::array tellingExitCodes{1, 2, 3, 127, 203};

    /// The kind of cause and its remedy. A server gives the particulars, but only in English.
    [[nodiscard]] static QString failureAdvice(std::optional<int> exitCode);
    [[nodiscard]] static QString retrying();

    /// For the verdict.
    [[nodiscard]] static QString halted();
    /// In place of the readiness: "Halted (pause)".
    [[nodiscard]] static QString state(HaltLevel level);
    /// What the level means, and what ends it.
    [[nodiscard]] static QString advice(HaltLevel level);
};

} // namespace mimamori
