#include "commands/commands.h"
#include "doctor/checks.h"
#include "doctor/lan.h"
#include "output/table.h"

namespace mimamori {
namespace {

QString wordFor(Tone tone)
{
    switch (tone) {
    case Tone::Bad:
        return Cli::tr("FAULT");
    case Tone::Late:
        return Cli::tr("risk");
    case Tone::Quiet:
        return Cli::tr("note");
    case Tone::Good:
        return Cli::tr("ok");
    }
    Q_UNREACHABLE();
}

Result<int> doctor(Invocation &invocation)
{
    if (invocation.isSet(u"lan"_s)) {
        const auto settings = invocation.settings();
        if (!settings)
            return settings.error();
        printLanGuide(invocation, *settings);
        return ExitDone;
    }

    const Findings findings = examine(invocation);
    QList<Terminal::Line> rows;
    for (const Finding &finding : findings)
        rows.append({{wordFor(finding.tone), finding.tone}, {finding.topic}, {finding.text}});
    printTable(invocation.terminal, {}, rows);
    return std::ranges::count(findings, Tone::Bad, &Finding::tone) > 0 ? ExitFailed : ExitDone;
}

} // namespace

Command doctorCommand()
{
    return {.name = u"doctor"_s,
            .summary = Cli::tr("Check this host's set-up, and say how to mend each fault."),
            .example = u"mimamori doctor\nmimamori doctor --lan"_s,
            .options = {{u"lan"_s, Cli::tr("Show the addresses and the steps that let other devices in.")}},
            .run = doctor};
}

} // namespace mimamori
