#include "sessions/prompts.h"

#include "protocol/identity.h"

namespace mimamori {

Prompts::Prompts(Duration timeout, Clock clock)
    : m_timeout(timeout)
    , m_clock(std::move(clock))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] { close(std::nullopt); });
}

void Prompts::askApproval(const QString &tool, const QJsonObject &input, const Cancellation &cancellation,
                          const std::function<void(const Decision &)> &done)
{
    askApprovalOf({.name = tool}, input, cancellation, done);
}

void Prompts::askApprovalOf(const ToolSpec &tool, const QJsonObject &input, const Cancellation &cancellation,
                            const std::function<void(const Decision &)> &done)
{
    begin(Approval{.tool = tool.name, .input = input, .description = tool.description}, cancellation,
          [done](const std::optional<Reply> &given) {
              if (given && given->isApproved)
                  done({true, given->text});
              else
                  done({.reason = given ? u"the user refused it."_s : u"nobody approved it in time."_s});
          });
}

void Prompts::askQuestion(const QString &text, const QStringList &choices, const Cancellation &cancellation,
                          const Answered &done)
{
    begin(UserQuestion{.text = text, .choices = choices}, cancellation,
          [done](const std::optional<Reply> &given) {
              done(given ? std::optional(given->text) : std::nullopt);
          });
}

void Prompts::begin(Prompt prompt, const Cancellation &cancellation, Replied done)
{
    const Now now = m_clock();
    std::visit(
        [&](auto &each) {
            each.id = toString(QUuid::createUuid());
            each.expiresAt = now.wall + m_timeout;
        },
        prompt);
    m_open = std::move(prompt);
    m_deadline = now.monotonic + m_timeout;
    m_done = std::move(done);
    m_timer.start(std::min<Duration>(m_timeout, 24h));
    cancellation.onCancel(this, [this] {
        m_timer.stop();
        m_open.reset();
    });
    Q_EMIT opened();
}

std::optional<Prompts::Prompt> Prompts::open() const
{
    std::optional<Prompt> prompt = m_open;
    if (prompt)
        std::visit([this](auto &each) { each.timeLeft = std::max(m_deadline - m_clock().monotonic, 0ms); },
                   *prompt);
    return prompt;
}

template <typename Kind>
bool Prompts::reply(const QString &id, const Reply &given)
{
    const auto *prompt = m_open ? std::get_if<Kind>(&*m_open) : nullptr;
    // The timer stands still while the machine sleeps; the clock does not.
    if (!prompt || prompt->id != id || m_clock().monotonic > m_deadline)
        return false;
    close(given);
    return true;
}

bool Prompts::decide(const QString &id, bool isApproved, const QString &by)
{
    return reply<Approval>(id, {by, isApproved});
}

bool Prompts::answer(const QString &id, const QString &text)
{
    return reply<UserQuestion>(id, {text});
}

void Prompts::close(const std::optional<Reply> &given)
{
    m_timer.stop();
    m_open.reset();
    std::exchange(m_done, nullptr)(given);
}

} // namespace mimamori
