#pragma once

#include "providers/thinktags.h"
#include "runtime/provider.h"

#include <QJsonArray>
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
        QJsonObject extra; ///< What the server wants back with it.
    };

    /// A block of thinking that the server has numbered, and wants back as it was.
    struct SignedThinking
    {
        QString text;
        QString signature;
        QString redacted; ///< In place of the other two.
    };

    void addText(const QString &text);
    /// It is no part of the answer.
    void addThinking(const QString &text);
    void addToSignedThinking(int number, const SignedThinking &piece);
    /// With no number, it goes on with the last call. Under a number that is taken, another may begin.
    void addToCall(std::optional<int> number, const Call &piece);
    void addCall(const QString &id, const QString &name, const QJsonValue &arguments);
    /// No more will come.
    void finish();

    // Each reads a field for what it means. One that is absent or null is empty, and any other that has no
    // such meaning makes the draft unreadable.
    [[nodiscard]] QString textIn(const QJsonValue &value);
    [[nodiscard]] std::optional<int> numberIn(const QJsonValue &value);
    [[nodiscard]] QJsonObject objectIn(const QJsonValue &value);
    [[nodiscard]] QJsonArray listIn(const QJsonValue &value);
    /// A string, or a list of parts with text and thinking.
    void addContent(const QJsonValue &content);
    [[nodiscard]] bool isUnreadable() const { return m_isUnreadable; }

    /// What was added since the last time.
    [[nodiscard]] ThinkTags::Parts takeNew() { return std::exchange(m_new, {}); }
    /// Grows with everything that the model produces, and with nothing else.
    [[nodiscard]] qsizetype size() const { return m_size; }
    /// What the server has sent apart from the text.
    [[nodiscard]] const QString &thinking() const { return m_thinking; }
    [[nodiscard]] QList<SignedThinking> signedThinking() const { return m_signedThinking.values(); }
    [[nodiscard]] const QList<Call> &calls() const { return m_calls; }
    [[nodiscard]] Completion completion() const;

    StopReason stopReason = StopReason::End;
    TokenUsage usage;
    std::optional<Duration> loadTime; ///< What the server spent on loading the model.
    QString thinkingField;            ///< Servers differ in their name for it, and take back only their own.

private:
    void add(const ThinkTags::Parts &parts);

    ThinkTags m_tags;
    ThinkTags::Parts m_new;
    QString m_text;
    QString m_thinking;
    QMap<int, SignedThinking> m_signedThinking;
    QList<Call> m_calls;
    QMap<int, qsizetype> m_callsByNumber;
    qsizetype m_size = 0;
    bool m_isUnreadable = false;
};

} // namespace mimamori
