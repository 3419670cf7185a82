#include "model/warningview.h"

#include "protocol/devices.h"

namespace mimamori {

Look WarningView::of(const Warning &warning)
{
    QStringList lines{headline(warning)};
    if (!warning.detail.isEmpty())
        lines << warning.detail.text();
    if (!warning.restoredFrom.isEmpty())
        lines << tr("The targets come from the generation %1.").arg(warning.restoredFrom);
    if (!warning.quarantinedAs.isEmpty())
        lines << tr("The damaged file is kept as %1.").arg(warning.quarantinedAs);
    return {Tone::Late, Symbol::Triangle, lines.join(u'\n')};
}

QString WarningView::headline(const Warning &warning)
{
    const bool wasLost = warning.kind == WarningKind::Corrupt || warning.kind == WarningKind::Missing;
    if (wasLost && warning.file == "registry.json"_L1 && warning.restoredFrom.isEmpty())
        return tr("%1 was lost, and nothing could be restored. Register the targets again.")
            .arg(warning.file);
    if (warning.file == devicesFileName)
        return tr("%1 could not be read. While that is so, no device is let in.").arg(warning.file);
    switch (warning.kind) {
    case WarningKind::Corrupt:
        return tr("%1 was damaged. Check that nothing is missing.").arg(warning.file);
    case WarningKind::Missing:
        return tr("%1 was missing. Check that the targets are complete.").arg(warning.file);
    case WarningKind::Unreadable:
        return tr("%1 cannot be read, and is left as it is. Changes to it are refused until it is mended and "
                  "the Brain is started again.")
            .arg(warning.file);
    case WarningKind::GenerationFailed:
        return tr("%1 was saved, but its backup generation was not. Check the disk.").arg(warning.file);
    }
    Q_UNREACHABLE();
}

LiveText WarningView::date(const Warning &warning)
{
    return {tr("Recovery warning, %1"), LiveText::Form::Moment, warning.occurredAt};
}

} // namespace mimamori
