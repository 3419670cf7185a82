#pragma once

#include "model/look.h"
#include "protocol/result.h"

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

    static constexpr qint64 longestInput = 64 * 1024 * 1024;
    static constexpr qint64 longestLine = 4 * 1024 * 1024;

    explicit Terminal(const QProcessEnvironment &environment);

    void print(const QString &line = {}) const { print(Line{{line}}); }
    void print(const Line &line) const;
    /// A piece of running text: its line breaks and tabs are kept, and none is added.
    void printProse(const QString &piece) const;
    /// The same, to standard error.
    void warnProse(const QString &piece) const;
    void printBitmap(const QList<QList<bool>> &darkDots) const;
    /// To standard error, leaving the line open.
    void prompt(const QString &text) const;
    /// For JSON and other output for programs.
    void printRaw(const QByteArray &line) const;
    /// To standard error; a line break in the message is kept.
    void warn(const QString &message) const;
    /// Begins the next frame of a display that updates itself.
    void clear() const;

    /// Something could not be written to the standard output. Empty if it was only that the reader has gone.
    [[nodiscard]] static const std::optional<QString> &outputFault() { return s_outputFault; }
    /// Nothing more that is printed will be read, as after "| head".
    [[nodiscard]] static bool isOutputLost();

    /// A person is at the keyboard.
    [[nodiscard]] static bool isInteractive();
    static void discardTypedInput();
    /// The standard input is a pipe or a file, and has something to read right now. Reads none of it.
    [[nodiscard]] static bool isPipedTextWaiting();
    /// Nothing at the end of the input.
    [[nodiscard]] std::optional<QString> ask(const QString &prompt, Echo echo = Echo::Show) const;
    /// Nothing for a line that is neither yes nor no.
    [[nodiscard]] static std::optional<bool> decisionIn(const QString &line);
    /// Likewise, without a prompt. The program may exit while another thread waits here. A line that is over
    /// the limit is given only as far as it takes to see that.
    [[nodiscard]] static std::optional<QString> readLine();
    /// All of it, as text.
    [[nodiscard]] static Result<QString> readInput(qint64 limit);

private:
    [[nodiscard]] static bool isOutputATerminal();
    static void setEcho(Echo echo);
    static void write(std::FILE *stream, const QByteArray &bytes);
    static void writeToFile(std::FILE *stream, const QByteArray &bytes);

    static inline std::optional<QString> s_outputFault;

    bool m_usesColour;
};

} // namespace mimamori
