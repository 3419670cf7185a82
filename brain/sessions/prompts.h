#pragma once

#include "platform/clock.h"
#include "runtime/capabilities.h"

#include <QTimer>

namespace mimamori {

/// What one turn asks of its user: approvals and questions. One is open at a time, and can be answered once.
class Prompts : public QObject, public Channel
{
    Q_OBJECT

public:
    using Prompt = std::variant<Approval, UserQuestion>;
    /// Given nothing when the time has run out, and an empty text if the user declines.
    using Answered = std::function<void(const std::optional<QString> &)>;

    Prompts(Duration timeout, Clock clock);

    void askApproval(const QString &tool, const QJsonObject &input, const Cancellation &cancellation,
                     const std::function<void(const Decision &)> &done) override;
    void askApprovalOf(const ToolSpec &tool, const QJsonObject &input, const Cancellation &cancellation,
                       const std::function<void(const Decision &)> &done) override;
    void askQuestion(const QString &text, const QStringList &choices, const Cancellation &cancellation,
                     const Answered &done);

    /// With the time that it has left now.
    [[nodiscard]] std::optional<Prompt> open() const;
    // Both are false if that prompt is not open.
    bool decide(const QString &id, bool isApproved, const QString &by);
    bool answer(const QString &id, const QString &text);

Q_SIGNALS:
    void opened();

private:
    struct Reply
    {
        QString text; ///< An answer, or who decided.
        bool isApproved = false;
    };
    using Replied = std::function<void(const std::optional<Reply> &)>;

    void begin(Prompt prompt, const Cancellation &cancellation, Replied done);
    template <typename Kind>
    bool reply(const QString &id, const Reply &given);
    void close(const std::optional<Reply> &given);

    Duration m_timeout;
    Clock m_clock;
    QTimer m_timer;
    std::optional<Prompt> m_open;
    Instant m_deadline;
    Replied m_done;
};

} // namespace mimamori
