#include "chat/keyboard_unix.h"

#include "output/terminal.h"

#include <array>
#include <cerrno>
#include <unistd.h>

namespace mimamori {

Keyboard::Keyboard(QEventLoop &loop)
    : m_loop(loop)
    , m_notifier(STDIN_FILENO, QSocketNotifier::Read)
{
    m_notifier.setEnabled(false);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, &m_notifier, [this] { receive(); });
}

std::optional<wchar_t> Keyboard::next(const std::function<bool()> &isWanted)
{
    while (m_typed.empty() && !m_isGone && isWanted()) {
        m_notifier.setEnabled(true);
        m_loop.exec();
        m_notifier.setEnabled(false);
    }
    if (m_typed.empty() || !isWanted())
        return std::nullopt;
    const wchar_t character = m_typed.front();
    m_typed.pop_front();
    return character;
}

void Keyboard::discardTyped()
{
    Terminal::discardTypedInput();
    m_typed.clear();
    m_decoder.resetState();
}

void Keyboard::receive()
{
    std::array<char, 4096> bytes{};
    const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) {
        const std::wstring text = QString(m_decoder(QByteArrayView(bytes.data(), count))).toStdWString();
        m_typed.insert(m_typed.end(), text.begin(), text.end());
    } else {
        m_isGone = count == 0 || (errno != EINTR && errno != EAGAIN);
    }
    m_loop.quit();
}

} // namespace mimamori
