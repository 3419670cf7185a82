#include "settings/configeditor.h"

#include "platform/files.h"
#include "protocol/causes/settings.h"
#include "protocol/jsonwriter.h"
#include "settings/initialize.h"
#include "settings/tomlentries.h"

#include <QDir>
#include <QRegularExpression>

namespace mimamori {
namespace {

// Every JSON string is also a TOML string.
QString quoted(const QString &value)
{
    JsonWriter json;
    json.value(value);
    return QString::fromUtf8(json.take());
}

QMap<QStringList, QVariant> valuesOf(const QList<TomlEntry> &entries)
{
    QMap<QStringList, QVariant> values;
    for (const TomlEntry &entry : entries) {
        if (entry.type == TomlEntry::Type::Value)
            values.insert(entry.path, entry.value);
    }
    return values;
}

QString withValue(const QString &line, const QString &written)
{
    static const QRegularExpression assignment(
        uR"(^([^=]*=\s*)(?:"(?:[^"\\]|\\.)*"|'[^']*'|true|false)(.*)$)"_s);
    const QRegularExpressionMatch parts = assignment.match(line);
    return parts.captured(1) + written + parts.captured(2);
}

} // namespace

Result<> ConfigEditor::apply(const QString &path, const QList<Change> &changes)
{
    const auto stored = Files::readText(path);
    if (!stored)
        return stored.error();
    QString text = stored->value_or(configTemplate());
    for (const Change &change : changes) {
        const auto next = edited(text, change);
        if (!next) {
            return Error::of(ErrorCode::Failed, causes::settingsNotEditable(
                                                    QDir::toNativeSeparators(path), change.table.join(u'.'),
                                                    change.key, change.value.value_or(QString())));
        }
        text = *next;
    }
    return text == *stored ? Result<>() : Files::replace(path, text.toUtf8());
}

std::optional<QString> ConfigEditor::edited(const QString &text, const Change &change)
{
    const auto entries = parseTomlEntries(text);
    if (!entries)
        return std::nullopt;
    const QStringList path = change.table + QStringList(change.key);
    const auto key = std::ranges::find(*entries, path, &TomlEntry::path);
    const auto table = std::ranges::find(*entries, change.table, &TomlEntry::path);
    if (key == entries->end() && !change.value)
        return text;

    QStringList lines = QString(text).replace("\r\n"_L1, "\n"_L1).split(u'\n');
    const QString value = change.value.value_or(QString());
    const QString written = change.isFlag ? value : quoted(value);
    const QString assignment = change.key + " = "_L1 + written;
    if (!change.value) {
        lines.removeAt(key->line - 1);
    } else if (key != entries->end()) {
        lines[key->line - 1] = withValue(lines[key->line - 1], written);
    } else if (table != entries->end()) {
        lines.insert(table->line, assignment);
    } else {
        lines << u'[' + change.table.join(u'.') + u']' << assignment << QString();
    }
    const QString result = lines.join(text.contains("\r\n"_L1) ? "\r\n"_L1 : "\n"_L1);

    auto expected = valuesOf(*entries);
    expected.remove(path);
    if (change.value)
        expected.insert(path, change.isFlag ? QVariant(value == "true"_L1) : QVariant(value));
    const auto reread = parseTomlEntries(result);
    return reread && valuesOf(*reread) == expected ? std::optional(result) : std::nullopt;
}

} // namespace mimamori
