#include "providers/concessions.h"

#include "providers/outgoing.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace mimamori {
namespace {

struct Concession
{
    const char *words;
    /// False if the attempt has nothing of the kind to give up.
    bool (*make)(Attempt &);
    bool holdsForLaterRequests = true;
};

bool changeThink(Attempt &attempt, bool applies, std::optional<Think> think)
{
    if (applies)
        attempt.request.think = think;
    return applies;
}

bool stopThinking(Attempt &attempt)
{
    return changeThink(attempt, !attempt.request.think, Think::Off);
}

bool leaveThinkingUnsaid(Attempt &attempt)
{
    return changeThink(attempt, attempt.request.think == Think::Off, std::nullopt);
}

bool thinkWithoutLevel(Attempt &attempt)
{
    return changeThink(attempt, attempt.request.think > Think::On, Think::On);
}

bool thinkAdaptively(Attempt &attempt)
{
    attempt.facts.thinkSwitch = ThinkSwitch::AdaptiveEffort;
    return attempt.request.think > Think::Off;
}

bool dropTopP(Attempt &attempt)
{
    return std::exchange(attempt.request.sampling.topP, {}).has_value();
}

bool dropTemperature(Attempt &attempt)
{
    return std::exchange(attempt.request.sampling.temperature, {}).has_value();
}

bool dropStates(Attempt &attempt)
{
    QList<Message> &messages = attempt.request.messages;
    const bool hadAny = std::ranges::any_of(std::as_const(messages),
                                            [](const Message &each) { return !each.state.origin.isEmpty(); });
    messages = withStatesOf({}, messages);
    return hadAny;
}

bool shortenCallIds(Attempt &attempt)
{
    constexpr qsizetype mistralsLength = 9;
    int number = 0;
    attempt.request.messages = withCallIds(attempt.request.messages, [&](const QString &id) {
        const QByteArray digest =
            QCryptographicHash::hash(id.toUtf8() + QByteArray::number(++number), QCryptographicHash::Sha256);
        return QString::fromLatin1(digest.toHex().first(mistralsLength));
    });
    return number > 0;
}

constexpr std::array concessions{
    Concession{"tools with reasoning_effort", stopThinking},
    Concession{"invalid .signature. in|blocks in the latest assistant message|"
               "reasoning(_content)?\\W+(is unsupported|is not permitted)",
               dropStates, false},
    Concession{"reasoning_effort|thinking.type.disabled|\"disabled|\\bthinking\\W+(extra inputs|is not)",
               leaveThinkingUnsaid},
    Concession{"think value .{1,12} is not supported", thinkWithoutLevel},
    Concession{"thinking.type.enabled.{1,3} is not supported", thinkAdaptively},
    Concession{
        "top_p\\W+(is deprecated|is not supported|does not support|cannot both|must be .{0,60}thinking)",
        dropTopP},
    Concession{"temperature\\W+(is deprecated|is not supported|does not support|may only be set)",
               dropTemperature},
    Concession{"tool call id was|tool_call.{0,20}id\\W+string too long", shortenCallIds, false},
};

} // namespace

Concessions::Terms Concessions::termsOf(const CompletionRequest &request, const ModelFacts &facts)
{
    return {facts.model, request.think, request.sampling, request.tools.isEmpty()};
}

Attempt Concessions::firstAttempt(const CompletionRequest &request, const ModelFacts &facts) const
{
    Attempt attempt{request, facts};
    if (termsOf(request, facts) == m_terms)
        attempt.concessions = m_needed;
    for (const std::size_t index : std::as_const(attempt.concessions))
        concessions.at(index).make(attempt);
    return attempt;
}

std::optional<Attempt> Concessions::nextAttempt(const CompletionRequest &original, Attempt refused,
                                                const QByteArray &words)
{
    const QString text = QString::fromUtf8(words.left(4096));
    for (std::size_t index = 0; index < concessions.size(); ++index) {
        const Concession &concession = concessions.at(index);
        const QRegularExpression pattern(QLatin1StringView(concession.words),
                                         QRegularExpression::CaseInsensitiveOption);
        if (refused.concessions.contains(index) || !text.contains(pattern) || !concession.make(refused))
            continue;
        m_terms = termsOf(original, refused.facts);
        m_needed = refused.concessions << index;
        m_needed.removeIf([](std::size_t each) { return !concessions.at(each).holdsForLaterRequests; });
        return refused;
    }
    return std::nullopt;
}

} // namespace mimamori
