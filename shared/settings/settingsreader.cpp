#include "settings/settingsreader.h"

#include "protocol/causes/settings.h"

#include <QRegularExpression>
#include <QSet>

#include <limits>

namespace mimamori {
namespace {

constexpr Duration longestDuration = std::chrono::days{36500};

QStringList parentOf(const QStringList &path)
{
    return path.first(path.size() - 1);
}

/// The line is not quoted: it may hold a key that was pasted in.
const CauseKind &kindOfSyntaxFault(const QString &line)
{
    static const QRegularExpression windowsPath(uR"(^[^#']*"(?:[A-Za-z]:|\.{1,2}|\\)\\[^\\])"_s);
    if (line.contains(windowsPath)) {
        return causes::tomlBackslash;
    }
    static const QRegularExpression textsAndComment(uR"("(?:[^"\\]|\\.)*"|'[^']*'|#.*)"_s);
    static const QRegularExpression lookalike(
        uR"([\x{A0}\x{2000}-\x{200D}\x{202F}\x{3000}\x{FEFF}\x{FF01}-\x{FF5E}])"_s);
    if (QString(line).remove(textsAndComment).contains(lookalike)) {
        return causes::tomlLookalike;
    }
    return causes::tomlSyntax;
}

} // namespace

Result<SettingsReader> SettingsReader::parse(const QString &text, const QString &fileName)
{
    SettingsReader reader;
    reader.m_fileName = fileName;
    const auto entries = parseTomlEntries(text);
    if (!entries) {
        const int line = entries.error().subject.toInt();
        if (!entries.error().cause.isEmpty())
            return reader.errorAt(line, entries.error().cause);
        const CauseKind &fault = kindOfSyntaxFault(text.section(u'\n', line - 1, line - 1));
        return reader.errorAt(line, fault(entries.error().message));
    }
    reader.m_entries = *entries;
    for (const TomlEntry &entry : *entries) {
        reader.m_places.insert(entry.path, reader.m_places.size());
        reader.m_children[parentOf(entry.path)] << entry.path.last();
    }
    return reader;
}

void SettingsReader::enter(const QStringList &table)
{
    m_table = table;
    m_known.append(table);
    if (const TomlEntry *entry = entryAt(table); entry && entry->type == TomlEntry::Type::Value)
        reject(*entry, causes::expectTable(table.join(u'.')));
}

QStringList SettingsReader::subtables() const
{
    return m_children.value(m_table);
}

void SettingsReader::read(const char *key, QString &destination)
{
    const auto nonEmpty = [](const QString &text) {
        return text.isEmpty() ? std::nullopt : std::optional(text);
    };
    read(key, destination, nonEmpty, causes::expectText());
}

void SettingsReader::read(const char *key, QStringList &destination)
{
    const TomlEntry *entry = take(key);
    if (!entry)
        return;
    if (entry->value.typeId() != QMetaType::QVariantList
        || !std::ranges::all_of(entry->value.toList(), isText))
        return reject(*entry, causes::expectTextList());
    destination = entry->value.toStringList();
}

void SettingsReader::read(const char *key, bool &destination)
{
    std::optional<bool> stated;
    read(key, stated);
    destination = stated.value_or(destination);
}

void SettingsReader::read(const char *key, std::optional<bool> &destination)
{
    const TomlEntry *entry = take(key);
    if (!entry)
        return;
    if (entry->value.typeId() != QMetaType::Bool)
        return reject(*entry, causes::expectFlag());
    destination = entry->value.toBool();
}

void SettingsReader::read(const char *key, int &destination, int least)
{
    const TomlEntry *entry = take(key);
    if (!entry)
        return;
    constexpr int most = std::numeric_limits<int>::max();
    const qint64 number = entry->value.toLongLong();
    if (entry->value.typeId() != QMetaType::LongLong || number < least || number > most)
        return reject(*entry, causes::expectWholeNumber(least, most));
    destination = static_cast<int>(number);
}

void SettingsReader::read(const char *key, std::optional<double> &destination, double least, double most)
{
    const auto within = [=](const QVariant &value) {
        const double number = value.toDouble();
        return isNumber(value) && number >= least && number <= most ? std::optional(number) : std::nullopt;
    };
    readAny(key, destination, within, causes::expectNumber(least, most));
}

void SettingsReader::read(const char *key, Duration &destination, Duration least, Duration unit)
{
    const TomlEntry *entry = take(key);
    if (!entry)
        return;
    const double seconds = entry->value.toDouble() * toSeconds(unit);
    const bool isInRange = seconds >= toSeconds(least) && seconds <= toSeconds(longestDuration);
    if (!isNumber(entry->value) || !isInRange) {
        return reject(*entry,
                      causes::expectNumber(toSeconds(least) / toSeconds(unit), longestDuration / unit));
    }
    destination = fromSeconds(seconds);
}

void SettingsReader::require(bool condition, std::initializer_list<const char *> keys, const Cause &problem)
{
    if (condition)
        return;
    const auto *set = std::ranges::find_if(keys, [this](const char *key) { return has(key); });
    const TomlEntry *blamed = entryAt(set == keys.end() ? m_table : pathOf(*set));
    fail(blamed ? blamed->line : 1, problem);
}

Result<> SettingsReader::finish() const
{
    const QSet known(m_known.begin(), m_known.end());
    // A mistyped key comes first: it is often the reason for the other fault.
    for (const TomlEntry &entry : m_entries) {
        if (known.contains(entry.path))
            continue;
        // A table in the place of a value, as a dot in a name makes, has been blamed already.
        const auto isBeside = [&](const QStringList &other) {
            return !other.isEmpty() && parentOf(other) == parentOf(entry.path);
        };
        if (m_fault && std::ranges::none_of(known, isBeside))
            break;
        return errorAt(entry.line, describeUnknown(entry.path));
    }
    return m_fault ? Result<>(*m_fault) : Result<>();
}

QStringList SettingsReader::pathOf(const char *key) const
{
    return m_table + QStringList(QString::fromUtf8(key));
}

const TomlEntry *SettingsReader::entryAt(const QStringList &path) const
{
    const auto place = m_places.constFind(path);
    return place == m_places.cend() ? nullptr : &m_entries[*place];
}

const TomlEntry *SettingsReader::take(const char *key)
{
    m_known.append(pathOf(key));
    return entryAt(m_known.last());
}

void SettingsReader::reject(const TomlEntry &entry, const Cause &expectation)
{
    fail(entry.line, causes::keyMustBe(entry.path.join(u'.'), expectation));
}

void SettingsReader::fail(int line, const Cause &problem)
{
    if (!m_fault)
        m_fault = errorAt(line, problem);
}

Error SettingsReader::errorAt(int line, const Cause &problem) const
{
    return Error::of(ErrorCode::InvalidSettings, causes::atLine(m_fileName, line, problem));
}

Cause SettingsReader::describeUnknown(const QStringList &path) const
{
    QStringList neighbours;
    Cause properPlace;
    for (const QStringList &known : m_known) {
        if (known.isEmpty())
            continue;
        if (parentOf(known) == parentOf(path)) {
            neighbours.append(known.last());
        } else if (known.last() == path.last() && properPlace.isEmpty()) {
            properPlace =
                known.size() == 1 ? causes::moveToTop() : causes::moveUnder(parentOf(known).join(u'.'));
        }
    }
    const Cause remedy =
        properPlace.isEmpty() ? causes::keysAllowedHere(neighbours.join(", "_L1)) : properPlace;
    return causes::unknownKey(path.join(u'.'), remedy);
}

} // namespace mimamori
