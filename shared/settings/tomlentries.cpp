#include "settings/tomlentries.h"
#include "protocol/causes/settings.h"

#include <toml++/toml.h>

namespace mimamori {
namespace {

constexpr int deepestKey = 16;
constexpr qsizetype mostKeys = 20'000;

/// The position just after the text in quotes that begins here.
qsizetype endOfQuoted(QStringView text, qsizetype start)
{
    const QChar quote = text[start];
    const QString triple(3, quote);
    const bool isMultiline = text.sliced(start).startsWith(triple);
    for (qsizetype index = start + (isMultiline ? 3 : 1); index < text.size(); ++index) {
        if (text[index] == u'\\' && quote == u'"')
            ++index;
        else if (!isMultiline && (text[index] == quote || text[index] == u'\n'))
            return index + 1;
        // Its last characters may be quotes too.
        else if (text.sliced(index).startsWith(triple) && !text.sliced(index + 1).startsWith(triple))
            return index + 3;
    }
    return text.size();
}

/// toml++ recurses once for each part of a key, and would overflow the stack. Gives the line.
std::optional<qsizetype> findDeepKey(QStringView text)
{
    int parts = 1;
    int nesting = 0;
    for (qsizetype index = 0; index >= 0 && index < text.size();) {
        const QChar character = text[index];
        if (character == u'"' || character == u'\'') {
            index = endOfQuoted(text, index);
            continue;
        }
        if (character == u'.')
            ++parts;
        else if (QStringView(u"=,\n").contains(character))
            parts = 1;
        nesting += int(character == u'{') - int(character == u'}');
        if (parts > deepestKey || nesting > deepestKey)
            return text.first(index).count(u'\n') + 1;
        index = character == u'#' ? text.indexOf(u'\n', index) : index + 1;
    }
    return std::nullopt;
}

QString fromUtf8(std::string_view text)
{
    return QString::fromStdString(std::string(text));
}

QVariant toVariant(const toml::node &node)
{
    if (const auto *text = node.as_string())
        return fromUtf8(text->get());
    if (const auto *integer = node.as_integer())
        return qint64{integer->get()};
    if (const auto *number = node.as_floating_point())
        return number->get();
    if (const auto *flag = node.as_boolean())
        return flag->get();
    if (const auto *array = node.as_array()) {
        QVariantList items;
        for (const toml::node &item : *array)
            items.append(toVariant(item));
        return items;
    }
    return {};
}

void collect(const toml::table &table, const QStringList &parent, QList<TomlEntry> &entries)
{
    for (const auto &[key, node] : table) {
        if (entries.size() > mostKeys)
            return;
        TomlEntry entry{.path = parent + QStringList(fromUtf8(key.str())),
                        .value = toVariant(node),
                        .line = static_cast<int>(node.source().begin.line)};
        const toml::table *child = node.as_table();
        if (child)
            entry.type = TomlEntry::Type::Table;
        entries.append(entry);
        if (child)
            collect(*child, entry.path, entries);
    }
}

} // namespace

Result<QList<TomlEntry>> parseTomlEntries(const QString &text)
{
    if (const auto line = findDeepKey(text))
        return Error::of(ErrorCode::InvalidSettings, causes::keyTooDeep(deepestKey), QString::number(*line));
    QList<TomlEntry> entries;
    try {
        collect(toml::parse(text.toStdString()), {}, entries);
    } catch (const toml::parse_error &problem) {
        return Error{.code = ErrorCode::InvalidSettings,
                     .message = fromUtf8(problem.description()),
                     .subject = QString::number(problem.source().begin.line)};
    }
    std::ranges::stable_sort(entries, {}, &TomlEntry::line);
    if (entries.size() > mostKeys)
        return Error::of(ErrorCode::InvalidSettings, causes::tooManyKeys(mostKeys),
                         QString::number(entries[mostKeys].line));
    return entries;
}

} // namespace mimamori
