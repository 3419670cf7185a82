#include "platform/api_windows.h"

#include <QDir>
#include <QRegularExpression>

#include <shellapi.h>

namespace mimamori::win {

void closeHandle(HANDLE handle)
{
    // A handle often goes between a failure and the report of it.
    const DWORD cause = ::GetLastError();
    ::CloseHandle(handle);
    ::SetLastError(cause);
}

void freeLocal(void *memory)
{
    const DWORD cause = ::GetLastError();
    ::LocalFree(memory);
    ::SetLastError(cause);
}

QString nativePath(const QString &path)
{
    return QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
}

QString errorText(DWORD code)
{
    QString text = qt_error_string(static_cast<int>(code)).simplified();
    if (text.endsWith(u'.') || text.endsWith(u'。'))
        text.chop(1);
    return text;
}

QString readMachineSetting(const QString &key, const QString &name)
{
    constexpr qsizetype longestCommandLine = 32'768;
    std::vector<wchar_t> text(longestCommandLine);
    auto size = static_cast<DWORD>(text.size() * sizeof(wchar_t));
    const LSTATUS status = ::RegGetValueW(HKEY_LOCAL_MACHINE, wide(key), wide(name),
                                          RRF_RT_REG_SZ | RRF_SUBKEY_WOW6464KEY, nullptr, text.data(), &size);
    return status == ERROR_SUCCESS ? QString::fromWCharArray(text.data()) : QString();
}

QString joinCommandLine(const QStringList &arguments)
{
    static const QRegularExpression plain(uR"(\A[\w:/\\.=-]+\z)"_s);
    static const QRegularExpression backslashesBeforeQuote(u"(\\\\+)(?=\"|\\z)"_s);
    QStringList words;
    for (QString argument : arguments) {
        if (!plain.match(argument).hasMatch()) {
            argument.replace(backslashesBeforeQuote, u"\\1\\1"_s).replace(u'"', "\\\""_L1);
            argument = u'"' + argument + u'"';
        }
        words << argument;
    }
    return words.join(u' ');
}

QStringList splitCommandLine(const QString &line)
{
    int count = 0;
    // An empty line would give this program's own path.
    wchar_t **words = line.isEmpty() ? nullptr : ::CommandLineToArgvW(wide(line), &count);
    const LocalMemory memory(words);
    QStringList arguments;
    for (int index = 0; index < count; ++index)
        arguments << QString::fromWCharArray(words[index]);
    return arguments;
}

} // namespace mimamori::win
