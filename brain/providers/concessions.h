#pragma once

#include "providers/surveyor.h"

namespace mimamori {

/// One try at a request.
struct Attempt
{
    CompletionRequest request;
    ModelFacts facts;
    QList<std::size_t> concessions; ///< Those that were made.
};

/// Models refuse settings that others need, and no server tells which beforehand. So a request that is
/// refused for a known one is changed and sent again, in a way that leaves what was asked as it is.
class Concessions
{
public:
    /// With those already made that the last request on the same terms needed.
    [[nodiscard]] Attempt firstAttempt(const CompletionRequest &request, const ModelFacts &facts) const;
    /// Nothing if no concession that is left answers the server's words.
    [[nodiscard]] std::optional<Attempt> nextAttempt(const CompletionRequest &original, Attempt refused,
                                                     const QByteArray &words);

private:
    using Terms = std::tuple<QString, std::optional<Think>, Sampling, bool>;
    [[nodiscard]] static Terms termsOf(const CompletionRequest &request, const ModelFacts &facts);

    Terms m_terms;
    QList<std::size_t> m_needed;
};

} // namespace mimamori
