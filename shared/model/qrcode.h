#pragma once

#include <QList>
#include <QString>

namespace mimamori {

/// The modules of a QR code, row by row and true for dark, with the light margin that a reader needs. Draw it
/// dark on white in every theme. Empty if the text is too long for one.
[[nodiscard]] QList<QList<bool>> qrCodeOf(const QString &text);

} // namespace mimamori
