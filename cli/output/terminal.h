#pragma once

#include "model/look.h"

#include <QCoreApplication>
#include <QProcessEnvironment>

#include <cstdio>

namespace mimamori {

/// The translation context of the command line's texts.
struct Cli
{
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// The standard streams. Whatever is printed has its control characters spelt out, so that no text from a UI
/// can drive the terminal.
class Terminal
{
public:
    /// A piece of a line.
    struct Span
    {
        QString text;
        std::optional<Tone> tone;
        bool isBold = false;
    };
    using Line = QList<Span>;

    enum class Echo { Show, Hide };

    explicit Terminal(const QProcessEnvironment &environment);

    void print(const QString &line = {}) const { print(Line{{line}}); }
    void print(const Line &line) const;
    /// A piece of running text: its line breaks and tabs are kept, and none is added.
    void printProse(const QString &piece) const;
    /// To standard error, leaving the line open.
    void prompt(const QString &text) const;
    /// For JSON and other output for programs.
    void printRaw(const QByteArray &line) const;
    /// To standard error; a line break in the message is kept.
    void warn(const QString &message) const;
    /// Begins the next frame of a display that updates itself.
    void clear() const;

    /// A person is at the keyboard.
    [[nodiscard]] static bool isInteractive();
    static void discardTypedInput();
    /// Nothing at the end of the input.
    [[nodiscard]] std::optional<QString> ask(const QString &prompt, Echo echo = Echo::Show) const;
    /// Likewise, without a prompt. The program may exit while another thread waits here.
    [[nodiscard]] static std::optional<QString> readLine();

private:
    [[nodiscard]] static bool isOutputATerminal();
    static void setEcho(Echo echo);
    static void write(std::FILE *stream, const QByteArray &bytes);

    bool m_usesColour;
};

} // namespace mimamori
