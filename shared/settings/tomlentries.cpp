#include "settings/tomlentries.h"

#include <toml++/toml.h>

namespace mimamori {
namespace {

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
    QList<TomlEntry> entries;
    try {
        collect(toml::parse(text.toStdString()), {}, entries);
    } catch (const toml::parse_error &problem) {
        return Error{.code = ErrorCode::InvalidSettings,
                     .message = fromUtf8(problem.description()),
                     .subject = QString::number(problem.source().begin.line)};
    }
    std::ranges::stable_sort(entries, {}, &TomlEntry::line);
    return entries;
}

} // namespace mimamori
