#pragma once

#include "providers/surveyor.h"

namespace mimamori {

// What is done to a request on its way to a server. Any thread may do it.

/// In the order that every server accepts, however the earlier turns ended and whichever servers took them:
/// the user and the assistant by turns, no blank message, and each call with a usable name and an id of its
/// own.
[[nodiscard]] QList<Message> wellFormed(const QList<Message> &messages);

/// With the id of each call replaced, in its result too.
[[nodiscard]] QList<Message> withCallIds(QList<Message> messages,
                                         const std::function<QString(const QString &)> &replace);

/// Without the states of any other provider.
[[nodiscard]] QList<Message> withStatesOf(const QString &origin, QList<Message> messages);

/// The answer's limit, within what the prompt leaves of the context. Some servers would otherwise drop the
/// start of the prompt to go on.
[[nodiscard]] std::optional<int> answerLimitFor(std::optional<int> wanted, const ModelFacts &facts,
                                                double promptTokens);

} // namespace mimamori
