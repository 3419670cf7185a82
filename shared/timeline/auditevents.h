#pragma once

#include "protocol/timeline.h"

namespace mimamori {

/// Hands over the operator actions in the audit chain, newest first, back to a time or until take() returns
/// false. Only the end of the file is read. False if some of that was damaged or could not be read.
bool readAuditEvents(const QString &path, Timestamp oldest,
                     const std::function<bool(const TimelineEvent &)> &take);

/// The time in a line of ours, found without parsing the line. The marker is what stands before it.
[[nodiscard]] std::optional<Timestamp> timeInLine(QByteArrayView line, QByteArrayView marker);

} // namespace mimamori
