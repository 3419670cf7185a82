#include "output/terminal.h"
#include "platform/api_windows.h"

#include <fcntl.h>
#include <io.h>
#include <vector>

// A console is given UTF-16, so that its code page does not matter. Pipes and files carry UTF-8.

namespace mimamori {
namespace {

/// Null if the stream is a pipe, a file or NUL, which _isatty() takes for a console.
HANDLE consoleOf(std::FILE *stream)
{
    const auto handle = reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));
    DWORD mode = 0;
    return ::GetConsoleMode(handle, &mode) ? handle : nullptr;
}

bool setMode(HANDLE console, DWORD flag, bool isOn)
{
    DWORD mode = 0;
    return ::GetConsoleMode(console, &mode) && ::SetConsoleMode(console, isOn ? mode | flag : mode & ~flag);
}

std::optional<QString> readConsoleLine(HANDLE console)
{
    constexpr char16_t endOfInput = 0x1a; // Ctrl+Z
    QString line;
    // The console's editor takes no longer a line than the buffer that it is given.
    std::vector<wchar_t> piece(64 * 1024);
    for (DWORD count = 0; !line.endsWith(u'\n'); line += QStringView(piece.data(), count)) {
        count = 0;
        ::SetLastError(ERROR_SUCCESS);
        ::ReadConsoleW(console, piece.data(), static_cast<DWORD>(piece.size()), &count, nullptr);
        // Ctrl+C cuts a read short, and is no end of the input.
        if (count == 0 && ::GetLastError() != ERROR_OPERATION_ABORTED)
            return std::nullopt;
    }
    return line.startsWith(endOfInput) ? std::nullopt : std::optional(line);
}

// Not through stdio, whose lock exit() may wait for.
std::optional<QString> readUtf8Line(HANDLE input)
{
    QByteArray line;
    char byte = 0;
    for (DWORD count = 0; byte != '\n' && line.size() <= Terminal::longestLine
                          && ::ReadFile(input, &byte, 1, &count, nullptr) && count == 1;)
        line += byte;
    return line.isEmpty() ? std::nullopt : std::optional(QString::fromUtf8(line));
}

// In text mode, Ctrl+Z would end an input, and the line ends of UTF-16 would be torn apart.
void useBinaryStreams()
{
    for (std::FILE *stream : {stdin, stdout, stderr})
        ::_setmode(::_fileno(stream), _O_BINARY);
}
Q_COREAPP_STARTUP_FUNCTION(useBinaryStreams)

} // namespace

bool Terminal::isInteractive()
{
    return consoleOf(stdin) && consoleOf(stderr);
}

void Terminal::discardTypedInput()
{
    ::FlushConsoleInputBuffer(consoleOf(stdin));
}

bool Terminal::isPipedTextWaiting()
{
    HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
    if (::GetFileType(input) == FILE_TYPE_DISK) {
        LARGE_INTEGER size{};
        LARGE_INTEGER position{};
        return ::GetFileSizeEx(input, &size) && ::SetFilePointerEx(input, {}, &position, FILE_CURRENT)
               && position.QuadPart < size.QuadPart;
    }
    DWORD count = 0;
    return ::PeekNamedPipe(input, nullptr, 0, nullptr, &count, nullptr) && count > 0;
}

bool Terminal::isOutputATerminal()
{
    return setMode(consoleOf(stdout), ENABLE_VIRTUAL_TERMINAL_PROCESSING, true);
}

void Terminal::setEcho(Echo echo)
{
    setMode(consoleOf(stdin), ENABLE_ECHO_INPUT, echo == Echo::Show);
}

void Terminal::write(std::FILE *stream, const QByteArray &bytes)
{
    if (HANDLE console = consoleOf(stream)) {
        const QString text = QString::fromUtf8(bytes);
        DWORD written = 0;
        ::WriteConsoleW(console, win::wide(text), static_cast<DWORD>(text.size()), &written, nullptr);
        return;
    }
    writeToFile(stream, bytes);
}

bool Terminal::isOutputLost()
{
    return s_outputFault.has_value();
}

std::optional<QString> Terminal::readLine()
{
    HANDLE console = consoleOf(stdin);
    return console ? readConsoleLine(console) : readUtf8Line(::GetStdHandle(STD_INPUT_HANDLE));
}

} // namespace mimamori
