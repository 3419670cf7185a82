#include "terminal.h"

#include <termios.h>
#include <unistd.h>

namespace mimamori {

bool Terminal::isInteractive()
{
    return ::isatty(STDIN_FILENO) == 1 && ::isatty(STDERR_FILENO) == 1;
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

} // namespace mimamori
