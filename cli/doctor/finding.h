#pragma once

#include "model/look.h"

namespace mimamori {

/// One line of the doctor's report. Bad is a fault, Late a risk, and Quiet merely worth knowing.
struct Finding
{
    Tone tone = Tone::Good;
    QString topic;
    QString text; ///< With the remedy, unless all is well.
};

using Findings = QList<Finding>;

} // namespace mimamori
