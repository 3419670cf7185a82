#include "terminal.h"

#include "protocol/text.h"

#include <cstdio>
#include <iostream>

namespace mimamori {
namespace {

void write(std::FILE *stream, const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

QByteArray styleOf(const Terminal::Span &span)
{
    constexpr std::array colours{"\x1b[31m", "\x1b[33m", "", "\x1b[32m"};
    return QByteArray(span.isBold ? "\x1b[1m" : "")
           + (span.tone ? colours.at(static_cast<std::size_t>(*span.tone)) : "");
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

void Terminal::printRaw(const QByteArray &line) const
{
    write(stdout, line + '\n');
}

void Terminal::warn(const QString &message) const
{
    for (const QStringList lines = message.split(u'\n'); const QString &line : lines)
        write(stderr, escapeControls(line).toUtf8() + '\n');
}

void Terminal::clear() const
{
    write(stdout, isOutputATerminal() ? "\x1b[H\x1b[2J"_ba : "\n"_ba);
}

std::optional<QString> Terminal::ask(const QString &prompt, Echo echo) const
{
    setEcho(echo);
    write(stderr, prompt.toUtf8() + ' ');
    std::string line;
    const bool hasLine = bool(std::getline(std::cin, line));
    setEcho(Echo::Show);
    if (echo == Echo::Hide)
        write(stderr, "\n"_ba);
    return hasLine ? std::optional(QString::fromStdString(line).trimmed()) : std::nullopt;
}

} // namespace mimamori
