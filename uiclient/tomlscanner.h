#pragma once

#include "protocol/result.h"

#include <QCoreApplication>
#include <QMap>

#include <optional>

namespace mimamori {

/// Finds the strings in a TOML text, however their keys are spelt, so that a UI needs no TOML library.
/// It follows the structure and leaves the checking of other values to the programs that use them.
class TomlScanner
{
    Q_DECLARE_TR_FUNCTIONS(TomlScanner)

public:
    struct Value
    {
        std::optional<QString> string; ///< Nothing for another type.
        qsizetype line = 0;
    };
    /// By the whole path of the key: {"brain", "listen"}.
    using Values = QMap<QStringList, Value>;

    /// Fails with InvalidSettings, naming the file and the line.
    [[nodiscard]] static Result<Values> scan(const QString &text, const QString &fileName);

private:
    explicit TomlScanner(QString text);

    bool readLine(QStringList &table);
    bool readPair(const QStringList &table, int depth);
    bool readValue(const QStringList &key, int depth);
    bool readItems(QStringView closing, const std::function<bool()> &readItem);
    std::optional<QStringList> readKey();
    std::optional<QString> readString();

    /// Each skips blanks first, and moves on only if it finds what it looks for.
    bool take(QStringView punctuation);
    std::optional<QString> take(const QRegularExpression &pattern);
    void skipBlanks();
    [[nodiscard]] qsizetype line() const;

    QString m_text;
    qsizetype m_position = 0;
    Values m_values;
};

} // namespace mimamori
