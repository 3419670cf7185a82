#include "pseudoterminal.h"

#include "support/testing.h"

#include <array>
#include <fcntl.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace mimamori::test {

PseudoTerminal::PseudoTerminal(const Installation &home, const QStringList &arguments)
{
    const winsize size{.ws_row = 24, .ws_col = 80};
    if (::openpty(&m_master, &m_slave, nullptr, nullptr, &size) != 0)
        qFatal("There is no pseudo-terminal.");
    ::fcntl(m_master, F_SETFL, O_NONBLOCK);
    ::fcntl(m_master, F_SETFD, FD_CLOEXEC);
    ::fcntl(m_slave, F_SETFD, FD_CLOEXEC);

    m_readable.setSocket(m_master);
    m_readable.setEnabled(true);
    QObject::connect(&m_readable, &QSocketNotifier::activated, [this] {
        std::array<char, 4096> bytes{};
        m_written.append(bytes.data(), std::max<ssize_t>(0, ::read(m_master, bytes.data(), bytes.size())));
    });
    m_writable.setSocket(m_master);
    QObject::connect(&m_writable, &QSocketNotifier::activated, [this] {
        m_unsent.remove(0, ::write(m_master, m_unsent.constData(), m_unsent.size()));
        m_writable.setEnabled(!m_unsent.isEmpty());
    });

    // The first terminal that a new session opens is the one whose Ctrl+C reaches it.
    m_program = home.spawn(findTool(u"setsid"_s),
                           QStringList{u"sh"_s, u"-c"_s, u"exec \"$@\" <>\"$0\" >&0 2>&0"_s,
                                       QString::fromUtf8(::ttyname(m_slave)), programPath(u"mimamori"_s)}
                               + arguments);
}

PseudoTerminal::~PseudoTerminal()
{
    m_program.reset();
    m_readable.setEnabled(false);
    m_writable.setEnabled(false);
    ::close(m_slave);
    ::close(m_master);
}

void PseudoTerminal::type(const QString &keys)
{
    m_unsent += keys.toUtf8();
    m_writable.setEnabled(true);
}

void PseudoTerminal::paste(const QString &text)
{
    type(marksPastes() ? QString("\x1b[200~"_L1 + text + "\x1b[201~"_L1) : text);
}

bool PseudoTerminal::shows(const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    if (!waitUntil([&] { return m_written.indexOf(bytes, m_seen) >= 0; })) {
        qWarning() << "The terminal has" << m_written.sliced(m_seen).right(500);
        return false;
    }
    m_seen = m_written.indexOf(bytes, m_seen) + bytes.size();
    return true;
}

bool PseudoTerminal::marksPastes() const
{
    return m_written.lastIndexOf("\x1b[?2004h") > m_written.lastIndexOf("\x1b[?2004l");
}

int PseudoTerminal::waitingBytes() const
{
    int count = 0;
    ::ioctl(m_slave, FIONREAD, &count);
    return count;
}

termios PseudoTerminal::mode() const
{
    termios mode{};
    ::tcgetattr(m_slave, &mode);
    return mode;
}

void PseudoTerminal::setMode(const termios &mode) const
{
    ::tcsetattr(m_slave, TCSANOW, &mode);
}

} // namespace mimamori::test
