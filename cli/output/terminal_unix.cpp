#include "output/terminal.h"

#include <cerrno>
#include <poll.h>
#include <sys/ioctl.h>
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

bool Terminal::isPipedTextWaiting()
{
    int count = 0;
    return ::isatty(STDIN_FILENO) != 1 && ::ioctl(STDIN_FILENO, FIONREAD, &count) == 0 && count > 0;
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
    writeToFile(stream, bytes);
}

bool Terminal::isOutputLost()
{
    pollfd output{.fd = STDOUT_FILENO};
    return s_outputFault || (::poll(&output, 1, 0) == 1 && (output.revents & POLLERR) != 0);
}

// Not through stdio, whose lock exit() may wait for.
std::optional<QString> Terminal::readLine()
{
    QByteArray line;
    for (char byte = 0; byte != '\n' && line.size() <= longestLine;) {
        const ssize_t count = ::read(STDIN_FILENO, &byte, 1);
        if (count == 1)
            line += byte;
        else if (count == 0 || errno != EINTR)
            break;
    }
    return line.isEmpty() ? std::nullopt : std::optional(QString::fromUtf8(line));
}

} // namespace mimamori
