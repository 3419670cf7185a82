#include "chat/lineeditor.h"

#include "chat/linereader.h"
#include "platform/api_windows.h"

#include <QTimer>

#include <vector>

// The console edits the line and keeps the history, within the ReadConsoleW() of Terminal::readLine(). It
// does not mark a paste, which shows only in that more text is waiting when a line ends.

namespace mimamori {
namespace {

/// A terminal passes a long paste on in pieces.
constexpr Duration pasteGap = 30ms;

bool bringsText(const INPUT_RECORD &record)
{
    if (record.EventType != KEY_EVENT)
        return false;
    const KEY_EVENT_RECORD &key = record.Event.KeyEvent;
    // A character that no key has may come with the release of Alt.
    return key.uChar.UnicodeChar != 0 && (key.bKeyDown || key.wVirtualKeyCode == VK_MENU);
}

bool isTextWaiting()
{
    HANDLE console = ::GetStdHandle(STD_INPUT_HANDLE);
    std::vector<INPUT_RECORD> records(64);
    DWORD count = 0;
    return ::PeekConsoleInputW(console, records.data(), static_cast<DWORD>(records.size()), &count)
           && std::any_of(records.begin(), records.begin() + count, bringsText);
}

} // namespace

struct LineEditor::Private
{
    /// Takes the line that will have this place among those read.
    std::optional<QString> take(qsizetype place, const std::function<bool()> &isWanted);
    bool doesPasteGoOn();

    const Terminal &terminal;
    QEventLoop &loop;
    LineReader reader;
};

std::optional<QString> LineEditor::Private::take(qsizetype place, const std::function<bool()> &isWanted)
{
    while (reader.lines.size() == place && !reader.hasEnded() && isWanted()) {
        reader.request();
        loop.exec();
    }
    if (reader.lines.size() == place || !isWanted())
        return std::nullopt;
    return reader.lines.takeAt(place);
}

bool LineEditor::Private::doesPasteGoOn()
{
    if (isTextWaiting())
        return true;
    QTimer gap;
    gap.callOnTimeout(&loop, &QEventLoop::quit);
    gap.start(pasteGap);
    loop.exec();
    return isTextWaiting();
}

LineEditor::LineEditor(const Terminal &terminal, QEventLoop &loop)
    : d(std::make_unique<Private>(terminal, loop))
{
    QObject::connect(&d->reader, &LineReader::changed, &loop, &QEventLoop::quit);
}

LineEditor::~LineEditor() = default;

std::optional<QString> LineEditor::read(const QString &prompt, Purpose purpose,
                                        const std::function<bool()> &isWanted)
{
    // A read cannot be called off, so that of a prompt which has expired may have brought a line since.
    const qsizetype place = purpose == Purpose::Response ? d->reader.lines.size() : 0;
    if (purpose == Purpose::Response)
        Terminal::discardTypedInput();
    if (d->reader.lines.size() == place)
        d->terminal.prompt(prompt);

    QStringList lines;
    do {
        const auto line = d->take(place, isWanted);
        if (!line)
            return std::nullopt;
        lines << *line;
    } while (d->doesPasteGoOn());
    return lines.join(u'\n').trimmed();
}

} // namespace mimamori
