#pragma once

#include "output/terminal.h"

namespace mimamori {

/// How many cells of a terminal the text takes: two for most Japanese characters.
[[nodiscard]] qsizetype displayWidth(const QString &text);

/// Pads each row's cells into aligned columns.
[[nodiscard]] QList<Terminal::Line> alignColumns(const QList<Terminal::Line> &rows);
/// Leaves out a column that is empty below its heading.
void printTable(const Terminal &terminal, const QStringList &headings, QList<Terminal::Line> rows);

} // namespace mimamori
