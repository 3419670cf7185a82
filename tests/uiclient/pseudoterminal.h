#pragma once

#include "support/installation.h"

#include <QSocketNotifier>

#include <termios.h>

namespace mimamori::test {

/// The command line on a terminal of its own, with the test at the keyboard.
class PseudoTerminal
{
public:
    PseudoTerminal(const Installation &home, const QStringList &arguments);
    ~PseudoTerminal();
    Q_DISABLE_COPY_MOVE(PseudoTerminal)

    void type(const QString &keys);
    /// As a terminal does: between marks, if the program has asked for them.
    void paste(const QString &text);
    /// Waits for this to be written, after all that earlier calls have waited for.
    [[nodiscard]] bool shows(const QString &text);
    [[nodiscard]] bool marksPastes() const;
    /// Typed, and not yet read by the program.
    [[nodiscard]] int waitingBytes() const;
    [[nodiscard]] termios mode() const;
    void setMode(const termios &mode) const;
    [[nodiscard]] ChildProcess &program() const { return *m_program; }

private:
    int m_master = -1;
    int m_slave = -1;
    QSocketNotifier m_readable{QSocketNotifier::Read};
    QSocketNotifier m_writable{QSocketNotifier::Write};
    QByteArray m_unsent;
    QByteArray m_written;
    qsizetype m_seen = 0;
    std::unique_ptr<ChildProcess> m_program;
};

} // namespace mimamori::test
