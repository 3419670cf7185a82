#pragma once

#include <QEventLoop>
#include <QSocketNotifier>
#include <QStringDecoder>

#include <deque>
#include <functional>
#include <optional>

namespace mimamori {

/// The characters that come from the terminal, awaited in an event loop.
class Keyboard
{
public:
    explicit Keyboard(QEventLoop &loop);

    /// Nothing if the terminal has gone, or the character is no longer wanted.
    [[nodiscard]] std::optional<wchar_t> next(const std::function<bool()> &isWanted);
    /// next() would not wait.
    [[nodiscard]] bool hasMore() const { return !m_typed.empty(); }
    void discardTyped();

private:
    void receive();

    QEventLoop &m_loop;
    QSocketNotifier m_notifier;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    std::deque<wchar_t> m_typed;
    bool m_isGone = false;
};

} // namespace mimamori
