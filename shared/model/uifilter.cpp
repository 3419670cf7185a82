#include "model/uifilter.h"

#include "model/texts.h"
#include "model/uicolumns.h"

namespace mimamori {

namespace {

QString folded(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded();
}

bool beginsNameOfState(const QString &term)
{
    return std::ranges::any_of(allValues<DisplayState>(), [&](DisplayState state) {
        return folded(lookOf(state).text).startsWith(term);
    });
}

QString searchedText(const UiRow &row, Timestamp now)
{
    QStringList parts{row.label()};
    for (int column = UiColumns::Kind; column < UiColumns::ColumnCount; ++column) {
        const LiveText cell = UiColumns::cell(row, static_cast<UiColumns::Column>(column), now);
        if (cell.form == LiveText::Form::Fixed)
            parts << cell.text;
    }
    for (const ProcessStatus &process : row.processes())
        parts << Texts::shortId(process.id) << process.labels.commit;
    return folded(parts.join(u'\n'));
}

} // namespace

UiFilter::UiFilter(const QString &words)
{
    for (const auto split = folded(words).simplified().split(u' ', Qt::SkipEmptyParts);
         const QString &word : split) {
        // "not running" is one term.
        if (!m_terms.isEmpty() && beginsNameOfState(m_terms.last().text + u' ' + word))
            m_terms.last().text += u' ' + word;
        else
            m_terms.append({word, beginsNameOfState(word)});
    }
}

bool UiFilter::accepts(const UiRow &row, Timestamp now) const
{
    if (isEmpty())
        return true;
    const QString state = folded(row.look().text);
    const QString rest = searchedText(row, now);
    return std::ranges::all_of(m_terms, [&](const Term &term) {
        return rest.contains(term.text)
               || (term.beginsState ? state.startsWith(term.text) : state.contains(term.text));
    });
}

} // namespace mimamori
