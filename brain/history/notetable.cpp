#include "history/notetable.h"

#include <QRegularExpression>

#include <algorithm>

// SQLite's full-text search would not do: its tokenizers take a Japanese sentence for one word, or need three
// characters, where many words have one or two.

namespace mimamori {
namespace {

constexpr int mostNotes = 10'000;
constexpr qsizetype mostMatches = 8;
constexpr qsizetype mostTerms = 64;

/// Equal for what differs only in case or width.
QString folded(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded();
}

/// Japanese has no spaces, but its script changes between words.
QStringList termsOf(const QString &query)
{
    static const QRegularExpression word(
        u"(?<kanji>[々\\x{3400}-\\x{9fff}\\x{20000}-\\x{3ffff}]+)|(?<hiragana>[ぁ-ゖ][ぁ-ゖー]*)|[ァ-ヺー]+"
        "|(?:(?![\\x{3000}-\\x{9fff}])[\\p{L}\\p{N}\\p{M}])+"_s);
    QStringList terms;
    QStringList particles;
    for (const QRegularExpressionMatch &match : word.globalMatch(query)) {
        const QString term = match.captured();
        const bool isParticle = match.capturedLength(u"hiragana") > 0 && term.size() < 2;
        (isParticle ? particles : terms).append(term);
        // A compound also matches by its parts.
        for (qsizetype start = 0; match.capturedLength(u"kanji") > 2 && start + 2 <= term.size(); ++start)
            terms.append(term.sliced(start, 2));
    }
    terms.removeDuplicates();
    if (terms.isEmpty())
        return particles.isEmpty() ? QStringList(query.trimmed()) : particles.mid(0, mostTerms);
    return terms.mid(0, mostTerms);
}

} // namespace

Result<> NoteTable::save(const QString &agent, const QString &note, Timestamp now)
{
    if (!m_database.row("SELECT 1 FROM memories WHERE agent = ? AND note = ?", {agent, note}).isEmpty())
        return {};
    if (m_database.row("SELECT count(*) FROM memories WHERE agent = ?", {agent}).value(0).toInt()
        >= mostNotes)
        return Error{ErrorCode::Failed, u"The memory is full: it holds %1 notes."_s.arg(mostNotes)};
    m_database.run("INSERT INTO memories (agent, created_at, note) VALUES (?, ?, ?)",
                   {agent, qint64(now.time_since_epoch().count()), note});
    return {};
}

QStringList NoteTable::search(const QString &agent, const QString &query)
{
    struct Match
    {
        QString note;
        QList<qsizetype> terms;
        double score = 0;
    };
    const QStringList terms = termsOf(folded(query));
    QList<int> notesWithTerm(terms.size());
    QList<Match> matches;
    m_database.each("SELECT note FROM memories WHERE agent = ? ORDER BY id DESC", {agent},
                    [&](const QSqlQuery &row) {
                        Match match{row.value(0).toString()};
                        const QString text = folded(match.note);
                        for (qsizetype term = 0; term < terms.size(); ++term) {
                            if (text.contains(terms[term])) {
                                match.terms.append(term);
                                ++notesWithTerm[term];
                            }
                        }
                        if (!match.terms.isEmpty())
                            matches.append(match);
                        return true;
                    });

    // A rare term says more than one that most notes have.
    for (Match &match : matches) {
        for (const qsizetype term : std::as_const(match.terms))
            match.score += 1.0 / notesWithTerm[term];
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::score);
    QStringList best;
    for (const Match &match : matches.mid(0, mostMatches))
        best.append(match.note);
    return best;
}

} // namespace mimamori
