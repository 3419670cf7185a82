#include "chat/lineeditor.h"

#include "chat/keyboard_unix.h"

#include <cerrno>
#include <clocale>
#include <csignal>
#include <histedit.h>
#include <termios.h>
#include <unistd.h>

namespace mimamori {
namespace {

constexpr int rememberedLines = 1000;
constexpr std::string_view markPastes = "\x1b[?2004h";
constexpr std::string_view stopMarkingPastes = "\x1b[?2004l";
constexpr wchar_t redrawKey = L'\x12'; // Ctrl+R
constexpr const wchar_t *pasteStart = L"\x1b[200~";
constexpr std::wstring_view pasteEnd = L"\x1b[201~";

/// All our text is UTF-8 in any locale, but libedit asks the thread's locale what it can show.
class Utf8Locale
{
public:
    Utf8Locale() = default;
    ~Utf8Locale()
    {
        ::uselocale(m_previous);
        if (m_locale)
            ::freelocale(m_locale);
    }
    Q_DISABLE_COPY_MOVE(Utf8Locale)

private:
    locale_t m_locale = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t m_previous = ::uselocale(m_locale);
};

/// Keeps the terminal in its present mode and has it mark pastes, also after a shell has had it for Ctrl+Z.
class TerminalClaim
{
public:
    TerminalClaim()
    {
        s_understandsEscapes = qEnvironmentVariable("TERM", u"dumb"_s) != "dumb"_L1;
        ::tcgetattr(STDIN_FILENO, &s_mode);
        struct sigaction action{};
        action.sa_handler = renew;
        action.sa_flags = SA_RESTART;
        ::sigaction(SIGCONT, &action, &m_previous);
        send(markPastes);
    }

    ~TerminalClaim()
    {
        ::sigaction(SIGCONT, &m_previous, nullptr);
        send(stopMarkingPastes);
    }

    Q_DISABLE_COPY_MOVE(TerminalClaim)

private:
    static void renew(int /*signalNumber*/)
    {
        const int savedErrno = errno;
        ::tcsetattr(STDIN_FILENO, TCSANOW, &s_mode);
        send(markPastes);
        errno = savedErrno;
    }

    static void send(std::string_view sequence)
    {
        if (s_understandsEscapes)
            std::ignore = ::write(STDERR_FILENO, sequence.data(), sequence.size());
    }

    static inline termios s_mode{};
    static inline bool s_understandsEscapes = false;
    struct sigaction m_previous{};
};

} // namespace

struct LineEditor::Private
{
    explicit Private(QEventLoop &loop);

    static Private &of(EditLine *editor);
    static wchar_t *givePrompt(EditLine *editor);
    static int giveCharacter(EditLine *editor, wchar_t *character);
    static unsigned char insertPaste(EditLine *editor, wint_t key);
    [[nodiscard]] bool takeNeedToRedraw();

    Utf8Locale locale;
    Keyboard keyboard;
    std::unique_ptr<HistoryW, decltype(&history_wend)> history{history_winit(), history_wend};
    std::unique_ptr<EditLine, decltype(&el_end)> editLine{el_init("mimamori", stdin, stderr, stderr), el_end};
    std::optional<TerminalClaim> claim;
    std::wstring prompt;
    std::wstring drawnLine;
    std::function<bool()> isWanted;
};

LineEditor::Private::Private(QEventLoop &loop)
    : keyboard(loop)
{
    HistEventW event{};
    history_w(history.get(), &event, H_SETSIZE, rememberedLines);
    history_w(history.get(), &event, H_SETUNIQUE, 1);

    EditLine *editor = editLine.get();
    el_wset(editor, EL_CLIENTDATA, this);
    el_wset(editor, EL_EDITOR, L"emacs");
    el_wset(editor, EL_HIST, history_w, history.get());
    el_wset(editor, EL_PROMPT, givePrompt);
    el_wset(editor, EL_GETCFN, giveCharacter);
    el_wset(editor, EL_ADDFN, L"insert-paste", L"Insert pasted text", insertPaste);
    el_wset(editor, EL_BIND, pasteStart, L"insert-paste", nullptr);
    el_wset(editor, EL_BIND, L"^R", L"ed-redisplay", nullptr);
    el_wset(editor, EL_BIND, L"^W", L"ed-delete-prev-word", nullptr);
    // The kernel's own editing cuts a line at 4,095 bytes, so it stays off between lines too (-x). Nor may
    // the kernel change line ends, or a pasted CR LF could not be told from two lines.
    el_wset(editor, EL_SETTY, L"-x", L"-icanon", L"-echo", L"-icrnl", nullptr);
    el_wset(editor, EL_SETTY, L"-d", L"-icrnl", L"-inlcr", nullptr);
    claim.emplace();
}

LineEditor::Private &LineEditor::Private::of(EditLine *editor)
{
    void *data = nullptr;
    el_wget(editor, EL_CLIENTDATA, &data);
    return *static_cast<Private *>(data);
}

wchar_t *LineEditor::Private::givePrompt(EditLine *editor)
{
    return of(editor).prompt.data();
}

int LineEditor::Private::giveCharacter(EditLine *editor, wchar_t *character)
{
    Private &self = of(editor);
    const auto next = self.takeNeedToRedraw() ? redrawKey : self.keyboard.next(self.isWanted);
    *character = next.value_or(L'\0');
    return next ? 1 : 0;
}

// libedit patches the screen by the column, and so tears wide characters apart. It draws a whole line
// correctly.
bool LineEditor::Private::takeNeedToRedraw()
{
    const LineInfoW *info = el_wline(editLine.get());
    const std::wstring_view line(info->buffer, info->lastchar);
    if (keyboard.hasMore() || line == drawnLine)
        return false;
    const auto isWide = [](wchar_t character) { return ::wcwidth(character) > 1; };
    const std::wstring before = std::exchange(drawnLine, std::wstring(line));
    return std::ranges::any_of(before, isWide) || std::ranges::any_of(line, isWide);
}

unsigned char LineEditor::Private::insertPaste(EditLine *editor, wint_t /*key*/)
{
    Private &self = of(editor);
    std::wstring pasted;
    while (!pasted.ends_with(pasteEnd)) {
        const auto character = self.keyboard.next(self.isWanted);
        if (!character)
            return CC_EOF;
        pasted += *character;
    }
    pasted.resize(pasted.size() - pasteEnd.size());
    QString text = QString::fromStdWString(pasted);
    text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n').remove(QChar::Null);
    return el_winsertstr(editor, text.toStdWString().c_str()) == 0 ? CC_REFRESH : CC_ERROR;
}

LineEditor::LineEditor(const Terminal & /*terminal*/, QEventLoop &loop)
    : d(std::make_unique<Private>(loop))
{ }

LineEditor::~LineEditor() = default;

std::optional<QString> LineEditor::read(const QString &prompt, Purpose purpose,
                                        const std::function<bool()> &isWanted)
{
    if (purpose == Purpose::Response)
        d->keyboard.discardTyped();
    d->prompt = QString(prompt + u' ').toStdWString();
    d->isWanted = isWanted;
    d->drawnLine.clear();
    el_resize(d->editLine.get());
    int length = 0;
    const wchar_t *typed = el_wgets(d->editLine.get(), &length);
    if (!typed || length <= 0)
        return std::nullopt;

    const QString line = QString::fromWCharArray(typed, length).trimmed();
    if (HistEventW event{}; purpose == Purpose::Message && !line.isEmpty())
        history_w(d->history.get(), &event, H_ENTER, line.toStdWString().c_str());
    return line;
}

} // namespace mimamori
