#include "output/terminal.h"

#include <cerrno>
#include <termios.h>
#include <unistd.h>

namespace mimamori {

bool Terminal::isInteractive()
{
    return ::isatty(STDIN_FILENO) == 1 && ::isatty(STDERR_FILENO) == 1;
}

void Terminal::discardTypedInput()
{
    ::tcflush(STDIN_FILENO, TCIFLUSH);
}

bool Terminal::isOutputATerminal()
{
    return ::isatty(STDOUT_FILENO) == 1;
}

void Terminal::setEcho(Echo echo)
{
    termios mode{};
    if (::tcgetattr(STDIN_FILENO, &mode) != 0)
        return;
    mode.c_lflag = echo == Echo::Show ? mode.c_lflag | ECHO : mode.c_lflag & ~tcflag_t{ECHO};
    ::tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

void Terminal::write(std::FILE *stream, const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

// Not through stdio, whose lock exit() may wait for.
std::optional<QString> Terminal::readLine()
{
    QByteArray line;
    for (char byte = 0; byte != '\n';) {
        const ssize_t count = ::read(STDIN_FILENO, &byte, 1);
        if (count == 1)
            line += byte;
        else if (count == 0 || errno != EINTR)
            break;
    }
    return line.isEmpty() ? std::nullopt : std::optional(QString::fromUtf8(line));
}

} // namespace mimamori
