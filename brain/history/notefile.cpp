#include "history/notefile.h"

#include "history/historyformat.h"
#include "platform/files.h"
#include "protocol/causes/files.h"
#include "protocol/causes/settings.h"
#include "protocol/json.h"
#include "storage/storedformat.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <ranges>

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

Result<QList<NoteFile::Note>> NoteFile::read() const
{
    const auto text = Files::readText(m_path, Files::largestFile);
    if (!text)
        return text.error();
    QList<Note> notes;
    int number = 0;
    for (const QStringList lines = text->value_or(QString()).split(u'\n'); const QString &line : lines) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        const auto object = parseJsonObject(line.toUtf8());
        if (!object || !(*object)["agent"_L1].isString() || !(*object)["text"_L1].isString())
            return Error::of(ErrorCode::StorageFailed,
                             causes::atLine(QDir::toNativeSeparators(m_path), number, causes::noteDamaged()));
        if (const qint64 version = (*object)["version"_L1].toInteger(); version > historyFormatVersion)
            return StoredFormat::newerError(m_path, version);
        notes.append({(*object)["agent"_L1].toString(), (*object)["text"_L1].toString(),
                      readTimestamp((*object)["at"_L1]).value_or(Timestamp())});
    }
    return notes;
}

// Replaced whole, so that no crash leaves half a line for the operator to mend.
Result<> NoteFile::write(const QList<Note> &notes) const
{
    QSet<std::pair<QString, QString>> written;
    QByteArray content;
    for (const auto &[agent, text, at] : notes) {
        if (written.contains({agent, text}))
            continue;
        written.insert({agent, text});
        content += toCompactJson({{u"version"_s, historyFormatVersion},
                                  {u"agent"_s, agent},
                                  {u"at"_s, toRfc3339(at)},
                                  {u"text"_s, text}})
                   + '\n';
    }
    return Files::replace(m_path, content);
}

Result<> NoteFile::save(const Note &note) const
{
    const auto notes = read();
    if (!notes)
        return notes.error();
    const auto isAnother = [&](const Note &each) {
        return each.agent == note.agent && each.text != note.text;
    };
    if (std::ranges::count_if(*notes, isAnother) >= mostNotes)
        return Error{ErrorCode::Failed, u"The memory is full: it holds %1 notes."_s.arg(mostNotes)};
    return write(*notes + QList{note});
}

Result<> NoteFile::merge(const QList<Note> &others) const
{
    const auto notes = read();
    return notes ? write(*notes + others) : notes.error();
}

Result<QStringList> NoteFile::search(const QString &agent, const QString &query) const
{
    const auto notes = read();
    if (!notes)
        return notes.error();

    struct Match
    {
        QString note;
        QList<qsizetype> terms;
        double score = 0;
    };
    const QStringList terms = termsOf(folded(query));
    QList<int> notesWithTerm(terms.size());
    QList<Match> matches;
    for (const Note &note : *notes | std::views::reverse) {
        if (note.agent != agent)
            continue;
        Match match{note.text};
        const QString text = folded(match.note);
        for (qsizetype term = 0; term < terms.size(); ++term) {
            if (text.contains(terms[term])) {
                match.terms.append(term);
                ++notesWithTerm[term];
            }
        }
        if (!match.terms.isEmpty())
            matches.append(match);
    }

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
