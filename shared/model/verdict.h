#pragma once

#include "model/uirow.h"
#include <QCoreApplication>

namespace mimamori {

/// The one sentence at the top. It sums up what the Brain has derived, and derives no state of its own.
class Verdict
{
    Q_DECLARE_TR_FUNCTIONS(Verdict)

public:
    [[nodiscard]] static Look of(const Overview &overview);
    /// Each thing that is wrong, by name, in the order of the verdict.
    [[nodiscard]] static QStringList problems(const Overview &overview);
    static Look checking() { return {Tone::Quiet, Symbol::Wait, tr("Checking…")}; }
    static Look connectionLost() { return {Tone::Late, Symbol::Slash, tr("Connection lost")}; }

private:
    [[nodiscard]] static Look withoutStatus(const ServiceStatus &service);
    [[nodiscard]] static QList<Look> ofAnswers(const Status &status);
    [[nodiscard]] static QList<Look> ofSilentHosts(const Status &status, QList<UiRow> &troubled);
    [[nodiscard]] static Look ofWarnings(const Status &status);
    [[nodiscard]] static Look withoutProblems(const Status &status);
};

} // namespace mimamori
