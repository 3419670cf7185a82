#pragma once

#include "runtime/provider.h"

#include <QMap>

namespace mimamori {

/// A completion while its pieces arrive.
class Draft
{
public:
    struct Call
    {
        QString id;
        QString name;
        QString arguments; ///< JSON, or a piece of it.
    };

    void addText(const QString &text);
    /// It shows that the model is at work, and is no part of the answer.
    void addThinking(const QString &text) { m_size += text.size(); }
    /// The server numbers the calls. Under a number that is taken, another id begins another call.
    void addToCall(int number, const Call &piece);
    void addCall(const QString &id, const QString &name, const QJsonValue &arguments);

    /// What was added since the last time.
    [[nodiscard]] QString takeNewText();
    /// Grows with everything that the model produces, and with nothing else.
    [[nodiscard]] qsizetype size() const { return m_size; }
    [[nodiscard]] Completion completion() const;

    StopReason stopReason = StopReason::End;
    TokenUsage usage;
    std::optional<Duration> loadTime; ///< What the server spent on loading the model.

private:
    QString m_text;
    qsizetype m_takenText = 0;
    QList<Call> m_calls;
    QMap<int, qsizetype> m_callsByNumber;
    qsizetype m_size = 0;
};

} // namespace mimamori
