#pragma once

#include "protocol/overview.h"

#include <QCoreApplication>

namespace mimamori {

/// How a state should look. It picks a colour and a shape, and orders a list.
enum class Tone { Bad, Late, Quiet, Good };

struct Verdict
{
    QString text;
    Tone tone = Tone::Quiet;
};

/// Sums up, in the installed language, what the Brain has derived. It derives no state of its own.
class Summaries
{
    Q_DECLARE_TR_FUNCTIONS(Summaries)

public:
    [[nodiscard]] static Verdict verdict(const Overview &overview);
    [[nodiscard]] static QStringList notes(const ProcessStatus &process, Timestamp now);
    /// Those that no one process carries.
    [[nodiscard]] static QStringList notes(const TargetStatus &target);

    [[nodiscard]] static Tone tone(DisplayState state, bool isDuplicate);
    [[nodiscard]] static Tone tone(ServiceState state);

    /// Trouble first, then by name.
    static void sort(Status &status);
};

} // namespace mimamori
