#pragma once

#include "protocol/eventstream.h"
#include "providers/dialect.h"

namespace mimamori {

/// Turns the body of a streamed answer into its text and its completion, wherever its pieces happen to end.
class AnswerReader
{
public:
    /// What one record of the stream brought.
    struct Step
    {
        QString text;
        QString thinking;
        std::optional<Result<Completion>> outcome; ///< After one, the reader is of no further use.
    };

    /// The endpoint and the dialect must outlive it.
    AnswerReader(const Endpoint &endpoint, const Dialect &dialect, const CompletionRequest &request);

    void append(const QByteArray &bytes);
    /// Nothing until the next record is whole.
    [[nodiscard]] std::optional<Step> next();
    /// Grows with everything that the model produces, and with nothing else.
    [[nodiscard]] qsizetype size() const { return m_draft.size(); }
    [[nodiscard]] std::optional<Duration> loadTime() const { return m_draft.loadTime; }

private:
    [[nodiscard]] std::optional<QByteArray> nextRecord();
    /// Nothing while the answer goes on.
    [[nodiscard]] std::optional<Result<Completion>> take(const QByteArray &record);
    [[nodiscard]] Result<Completion> conclude();
    [[nodiscard]] Error failure(const Cause &predicate) const;

    const Endpoint &m_endpoint;
    const Dialect &m_dialect;
    bool m_mustCallTool;
    bool m_allowsParallelCalls;
    QByteArray m_unread; ///< Lines of JSON.
    EventStreamReader m_events;
    Draft m_draft;
};

} // namespace mimamori
