#pragma once

#include "protocol/causes/settings.h"
#include "protocol/time.h"
#include "protocol/wirenames.h"
#include "settings/tomlentries.h"

#include <QCoreApplication>
#include <QHash>

namespace mimamori {

/// Takes typed values from a settings file. A key that is absent leaves its destination alone. The first
/// fault is kept for finish(), which also finds the keys that nobody asked for.
class SettingsReader
{
public:
    [[nodiscard]] static Result<SettingsReader> parse(const QString &text, const QString &fileName);

    /// The keys that follow are looked up in this table.
    void enter(const QStringList &table);
    /// The names of the tables and keys inside the current one.
    [[nodiscard]] QStringList subtables() const;
    [[nodiscard]] bool has(const char *key) const { return entryAt(pathOf(key)) != nullptr; }

    void read(const char *key, QString &destination);
    void read(const char *key, QStringList &destination);
    void read(const char *key, bool &destination);
    void read(const char *key, std::optional<bool> &destination);
    void read(const char *key, int &destination, int least);
    void read(const char *key, Duration &destination, Duration least, Duration unit = 1s);
    void read(const char *key, std::optional<double> &destination, double least, double most);

    /// A QVariant that convert() turns into an optional value.
    template <typename Value, typename Convert>
    void readAny(const char *key, Value &destination, Convert convert, const Cause &expectation)
    {
        const TomlEntry *entry = take(key);
        if (!entry)
            return;
        if (const auto value = convert(entry->value))
            destination = *value; // NOLINT(bugprone-optional-value-conversion): checked.
        else
            reject(*entry, expectation);
    }

    /// The same for a string.
    template <typename Value, typename Convert>
    void read(const char *key, Value &destination, Convert convert, const Cause &expectation)
    {
        const auto convertText = [&](const QVariant &value) {
            return isText(value) ? convert(value.toString()) : std::nullopt;
        };
        readAny(key, destination, convertText, expectation);
    }

    template <typename Enum>
        requires std::is_enum_v<Enum>
    void read(const char *key, Enum &destination)
    {
        QStringList names;
        for (const Enum value : allValues<Enum>())
            names.append(u'"' + wireName(value) + u'"');
        read(key, destination, fromWireName<Enum>, causes::expectOneOf(names.join(", "_L1)));
    }

    /// Blames the first of the keys that the file sets, or else their table.
    void require(bool condition, std::initializer_list<const char *> keys, const Cause &problem);
    [[nodiscard]] bool hasFault() const { return m_fault.has_value(); }
    [[nodiscard]] Result<> finish() const;

private:
    [[nodiscard]] static bool isText(const QVariant &value) { return value.typeId() == QMetaType::QString; }
    [[nodiscard]] static bool isNumber(const QVariant &value)
    {
        return value.typeId() == QMetaType::LongLong || value.typeId() == QMetaType::Double;
    }
    [[nodiscard]] QStringList pathOf(const char *key) const;
    [[nodiscard]] const TomlEntry *entryAt(const QStringList &path) const;
    const TomlEntry *take(const char *key);
    void reject(const TomlEntry &entry, const Cause &expectation);
    void fail(int line, const Cause &problem);
    [[nodiscard]] Error errorAt(int line, const Cause &problem) const;
    [[nodiscard]] Cause describeUnknown(const QStringList &path) const;

    QString m_fileName;
    QList<TomlEntry> m_entries;
    QHash<QStringList, qsizetype> m_places; ///< In the entries, by the path.
    QHash<QStringList, QStringList> m_children;
    QStringList m_table;
    QList<QStringList> m_known;
    std::optional<Error> m_fault;
};

} // namespace mimamori
