#include "output/terminal.h"

#include "platform/files.h"
#include "protocol/text.h"
#include <QFile>
#include <system_error>

namespace mimamori {
namespace {

QByteArray styleOf(const Terminal::Span &span)
{
    constexpr std::array colours{"\x1b[31m", "\x1b[33m", "", "\x1b[32m"};
    return QByteArray(span.isBold ? "\x1b[1m" : "")
           + (span.tone ? colours.at(static_cast<std::size_t>(*span.tone)) : "");
}

QByteArray asProse(const QString &piece)
{
    QString shown;
    for (const QChar character : piece) {
        if (character == u'\n' || character == u'\t')
            shown += character;
        else if (character != u'\r')
            shown += escapeControls({&character, 1});
    }
    return shown.toUtf8();
}

} // namespace

Terminal::Terminal(const QProcessEnvironment &environment)
    : m_usesColour(isOutputATerminal() && environment.value(u"NO_COLOR"_s).isEmpty()
                   && environment.value(u"TERM"_s) != "dumb"_L1)
{ }

void Terminal::print(const Line &line) const
{
    QByteArray bytes;
    for (const Span &span : line) {
        const QByteArray style = m_usesColour ? styleOf(span) : QByteArray();
        bytes += style + escapeControls(span.text).toUtf8() + (style.isEmpty() ? "" : "\x1b[0m");
    }
    printRaw(bytes);
}

void Terminal::printProse(const QString &piece) const
{
    write(stdout, asProse(piece));
}

void Terminal::warnProse(const QString &piece) const
{
    write(stderr, asProse(piece));
}

void Terminal::prompt(const QString &text) const
{
    write(stderr, escapeControls(text).toUtf8() + ' ');
}

void Terminal::printRaw(const QByteArray &line) const
{
    write(stdout, line + '\n');
}

void Terminal::warn(const QString &message) const
{
    for (const QStringList lines = message.split(u'\n'); const QString &line : lines)
        write(stderr, escapeControls(line).toUtf8() + '\n');
}

std::optional<bool> Terminal::decisionIn(const QString &line)
{
    // An input method may give full-width letters.
    const QString word = line.normalized(QString::NormalizationForm_KC).toLower();
    if (word == u"y" || word == u"yes" || word == u"はい")
        return true;
    if (word == u"n" || word == u"no" || word == u"いいえ")
        return false;
    return std::nullopt;
}

// Two rows to a line. Without colours it is drawn for a dark background, as most terminals have.
void Terminal::printBitmap(const QList<QList<bool>> &darkDots) const
{
    constexpr std::array blocks{u'█', u'▀', u'▄', u' '};
    for (qsizetype row = 0; row < darkDots.size(); row += 2) {
        QString line;
        for (qsizetype column = 0; column < darkDots[row].size(); ++column)
            line +=
                blocks.at((darkDots[row][column] ? 2 : 0) + (darkDots.value(row + 1).value(column) ? 1 : 0));
        printRaw(m_usesColour ? "\x1b[97;40m" + line.toUtf8() + "\x1b[0m" : line.toUtf8());
    }
}

void Terminal::clear() const
{
    write(stdout, isOutputATerminal() ? "\x1b[H\x1b[2J"_ba : "\n"_ba);
}

std::optional<QString> Terminal::ask(const QString &prompt, Echo echo) const
{
    setEcho(echo);
    write(stderr, prompt.toUtf8() + ' ');
    const auto line = readLine();
    setEcho(Echo::Show);
    if (echo == Echo::Hide)
        write(stderr, "\n"_ba);
    return line ? std::optional(line->trimmed()) : std::nullopt;
}

Result<QString> Terminal::readInput(qint64 limit)
{
    QFile input;
    // By its descriptor, since Qt on Windows calls the end of a piped stream an error.
    const auto bytes = input.open(fileno(stdin), QIODevice::ReadOnly)
                           ? Files::readRest(input, Cli::tr("The input"), limit)
                           : QByteArray();
    if (!bytes)
        return Error::of(ErrorCode::Usage, bytes.error().why());
    if (const auto text = decodeText(*bytes))
        return *text;
    return Error{ErrorCode::Usage, Cli::tr("The input is neither UTF-8 nor UTF-16.")};
}

void Terminal::writeToFile(std::FILE *stream, const QByteArray &bytes)
{
    const bool isWritten =
        std::fwrite(bytes.constData(), 1, bytes.size(), stream) == std::size_t(bytes.size())
        && std::fflush(stream) == 0;
    if (!isWritten && stream == stdout && !s_outputFault)
        s_outputFault = errno == EPIPE
                            ? QString()
                            : QString::fromLocal8Bit(std::generic_category().message(errno).c_str());
}

} // namespace mimamori
