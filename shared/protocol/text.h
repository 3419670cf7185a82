#pragma once

#include "protocol/literals.h"

#include <optional>

#include <QStringList>

namespace mimamori {

inline constexpr QByteArrayView utf8Bom = "\xEF\xBB\xBF";

/// Text as editors and shells save it: UTF-8 or UTF-16, with or without a BOM. Nothing for another encoding.
[[nodiscard]] std::optional<QString> decodeText(QByteArrayView bytes);

/// Spells out whatever could break a line, drive a terminal or reorder what is shown, as \n or \u001b.
[[nodiscard]] QString escapeControls(QStringView text);

/// Puts the values in place of %1 to %9. Unlike with QString::arg(), the pattern need not use them all.
[[nodiscard]] QString fillIn(QStringView pattern, const QStringList &values);

} // namespace mimamori
