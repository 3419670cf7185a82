#include "output/table.h"

#include "protocol/text.h"

namespace mimamori {
namespace {

// wcwidth() knows these only under a UTF-8 locale, and Windows lacks it.
constexpr std::array<std::pair<char32_t, char32_t>, 11> wideRanges{{
    {0x1100, 0x115f},   // Hangul initials
    {0x2e80, 0x303e},   // radicals and CJK punctuation
    {0x3041, 0xa4cf},   // kana and ideographs
    {0xac00, 0xd7a3},   // Hangul
    {0xf900, 0xfaff},   // compatibility ideographs
    {0xfe30, 0xfe6f},   // vertical and small forms
    {0xff01, 0xff60},   // full-width forms
    {0xffe0, 0xffe6},   // full-width signs
    {0x1f300, 0x1f6ff}, // emoji
    {0x1f900, 0x1faff}, // more emoji
    {0x20000, 0x3fffd}, // rare ideographs
}};

qsizetype widthOf(char32_t character)
{
    const QChar::Category category = QChar::category(character);
    if (category == QChar::Mark_NonSpacing || category == QChar::Mark_Enclosing
        || category == QChar::Other_Format)
        return 0;
    const bool isWide = std::ranges::any_of(
        wideRanges, [&](const auto &range) { return character >= range.first && character <= range.second; });
    return isWide ? 2 : 1;
}

} // namespace

qsizetype displayWidth(const QString &text)
{
    qsizetype width = 0;
    for (const QList<uint> characters = escapeControls(text).toUcs4(); const uint character : characters)
        width += widthOf(character);
    return width;
}

QList<Terminal::Line> alignColumns(const QList<Terminal::Line> &rows)
{
    QList<qsizetype> widths;
    for (const Terminal::Line &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], displayWidth(row[column].text));
    }

    QList<Terminal::Line> lines;
    for (const Terminal::Line &row : rows) {
        Terminal::Line &line = lines.emplace_back();
        qsizetype gap = 2;
        for (qsizetype column = 0; column < row.size(); ++column) {
            if (!row[column].text.isEmpty())
                line << Terminal::Span{QString(std::exchange(gap, 0), u' ')} << row[column];
            gap += widths[column] == 0 ? 0 : widths[column] - displayWidth(row[column].text) + 2;
        }
    }
    return lines;
}

void printTable(const Terminal &terminal, const QStringList &headings, QList<Terminal::Line> rows)
{
    Terminal::Line head;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        const bool isUsed = std::ranges::any_of(
            rows, [column](const Terminal::Line &row) { return !row.value(column).text.isEmpty(); });
        head.append({isUsed ? headings[column] : QString()});
    }
    if (!headings.isEmpty())
        rows.prepend(head);
    for (const auto lines = alignColumns(rows); const Terminal::Line &line : lines)
        terminal.print(line);
}

} // namespace mimamori
