#include "tomlscanner.h"

#include <QRegularExpression>

namespace mimamori {
namespace {

constexpr int maxDepth = 64;

struct Patterns
{
    QRegularExpression endOfLine{uR"((?:#.*)?(?:\n|\z))"_s};
    QRegularExpression linesAndComments{uR"((?:\s|#.*)*+)"_s};
    QRegularExpression bareKey{uR"(([\w-]+))"_s};
    QRegularExpression otherValue{uR"([\w+-][\w+.: -]*)"_s};
    QRegularExpression literalString{uR"((?|'''\n?([\s\S]*?'{0,2})'''|'([^'\n]*)'))"_s};
    QRegularExpression basicString{
        uR"re((?|"""\n?((?:[^\\]|\\[\s\S])*?"{0,2})"""|"((?:[^"\\\n]|\\.)*+)"))re"_s};
    QRegularExpression escape{uR"(\\(?:(?|u([[:xdigit:]]{4})|U([[:xdigit:]]{8}))|([btnfr"\\])|\s+))"_s};
};

const Patterns &patterns()
{
    static const Patterns compiled;
    return compiled;
}

QString unescape(const QString &text)
{
    constexpr QStringView letters = u"btnfr\"\\";
    constexpr QStringView meanings = u"\b\t\n\f\r\"\\";
    QString plain;
    qsizetype position = 0;
    for (const QRegularExpressionMatch &escape : patterns().escape.globalMatch(text)) {
        plain += text.sliced(position, escape.capturedStart() - position);
        position = escape.capturedEnd();
        if (escape.hasCaptured(1))
            plain += QChar::fromUcs4(escape.capturedView(1).toUInt(nullptr, 16));
        else if (escape.hasCaptured(2))
            plain += meanings[letters.indexOf(escape.capturedView(2))];
    }
    return plain + text.sliced(position);
}

} // namespace

Result<TomlScanner::Values> TomlScanner::scan(const QString &text, const QString &fileName)
{
    TomlScanner scanner(text);
    for (QStringList table; scanner.m_position < scanner.m_text.size();) {
        if (!scanner.readLine(table)) {
            return Error{ErrorCode::InvalidSettings,
                         tr("%1, line %2: this is not valid TOML. Check its quotes and brackets.")
                             .arg(fileName, QString::number(scanner.line()))};
        }
    }
    return scanner.m_values;
}

TomlScanner::TomlScanner(QString text)
    : m_text(std::move(text))
{
    m_text.replace("\r\n"_L1, "\n"_L1);
}

bool TomlScanner::readLine(QStringList &table)
{
    if (take(patterns().endOfLine))
        return true;
    if (!take(u"["))
        return readPair(table, 0) && take(patterns().endOfLine);
    const bool isArrayOfTables = take(u"[");
    table = readKey().value_or(QStringList());
    return !table.isEmpty() && take(isArrayOfTables ? u"]]"_s : u"]"_s) && take(patterns().endOfLine);
}

bool TomlScanner::readPair(const QStringList &table, int depth)
{
    const auto key = readKey();
    return key && take(u"=") && readValue(table + *key, depth);
}

bool TomlScanner::readValue(const QStringList &key, int depth)
{
    const qsizetype firstLine = line();
    const auto string = readString();
    m_values.insert(key, {string, firstLine});
    if (string)
        return true;
    if (depth < maxDepth && take(u"{"))
        return readItems(u"}", [&] { return readPair(key, depth + 1); });
    if (depth < maxDepth && take(u"["))
        return readItems(u"]", [&] { return readValue(key + QStringList{u"[]"_s}, depth + 1); });
    return take(patterns().otherValue).has_value();
}

bool TomlScanner::readItems(QStringView closing, const std::function<bool()> &readItem)
{
    do {
        take(patterns().linesAndComments);
        if (take(closing))
            return true;
        if (!readItem())
            return false;
        take(patterns().linesAndComments);
    } while (take(u","));
    return take(closing);
}

std::optional<QStringList> TomlScanner::readKey()
{
    QStringList key;
    do {
        auto part = readString();
        if (!part)
            part = take(patterns().bareKey);
        if (!part)
            return std::nullopt;
        key.append(*part);
    } while (take(u"."));
    return key;
}

std::optional<QString> TomlScanner::readString()
{
    const auto escaped = take(patterns().basicString);
    auto string = escaped ? unescape(*escaped) : take(patterns().literalString);
    // As the Brain does, with one that was pasted in along with the text.
    if (string && string->startsWith(QChar::ByteOrderMark))
        string->remove(0, 1);
    return string;
}

bool TomlScanner::take(QStringView punctuation)
{
    skipBlanks();
    if (!QStringView(m_text).sliced(m_position).startsWith(punctuation))
        return false;
    m_position += punctuation.size();
    return true;
}

std::optional<QString> TomlScanner::take(const QRegularExpression &pattern)
{
    skipBlanks();
    const QRegularExpressionMatch match = pattern.match(m_text, m_position, QRegularExpression::NormalMatch,
                                                        QRegularExpression::AnchorAtOffsetMatchOption);
    if (!match.hasMatch())
        return std::nullopt;
    m_position = match.capturedEnd();
    return match.captured(1);
}

void TomlScanner::skipBlanks()
{
    while (m_position < m_text.size() && (m_text.at(m_position) == u' ' || m_text.at(m_position) == u'\t'))
        ++m_position;
}

qsizetype TomlScanner::line() const
{
    return QStringView(m_text).first(m_position).count(u'\n') + 1;
}

} // namespace mimamori
