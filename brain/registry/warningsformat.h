#pragma once

#include "protocol/status.h"

namespace mimamori {

/// Fails with InvalidJson if the content is damaged, or with NewerFormat.
[[nodiscard]] Result<QList<Warning>> parseWarnings(const QByteArray &content, const QString &path);
[[nodiscard]] QByteArray serializeWarnings(const QList<Warning> &warnings);

} // namespace mimamori
