#pragma once

#include <QObject>
#include <QStringList>

#include <memory>
#include <optional>

namespace mimamori {

/// Reads the standard input while the event loop runs on, as heartbeats and Ctrl+C need it to.
class LineReader : public QObject
{
    Q_OBJECT

public:
    LineReader();
    ~LineReader() override;

    /// Reads one more line into `lines`, unless that is under way already.
    void request();
    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }

    /// The input was given up at a line that is over the limit.
    [[nodiscard]] bool hasOverflowed() const { return m_hasOverflowed; }

    QStringList lines;

Q_SIGNALS:
    /// A line has come, or the end.
    void changed();

private:
    struct Mailbox;
    void receive(const std::optional<QString> &line);

    std::shared_ptr<Mailbox> m_mailbox;
    bool m_isReading = false;
    bool m_hasEnded = false;
    bool m_hasOverflowed = false;
};

} // namespace mimamori
