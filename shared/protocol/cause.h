#pragma once

#include <QJsonValue>
#include <QString>

#include <concepts>
#include <memory>
#include <vector>

namespace mimamori {

class CauseKind;

/// Why something failed: a code and its arguments, which are put into words where they are read.
///
/// An argument is another cause, or plain text that no language changes, such as a path or the system's
/// words.
class Cause
{
public:
    Cause() = default;
    // NOLINTBEGIN(google-explicit-constructor): arguments are given as they are.
    Cause(const QString &plain);
    Cause(QLatin1StringView plain);
    template <typename Number>
        requires std::integral<Number> || std::floating_point<Number>
    Cause(Number number)
        : Cause(QString::number(number))
    { }
    // NOLINTEND(google-explicit-constructor)
    Cause(const CauseKind &kind, std::vector<Cause> arguments);

    [[nodiscard]] bool isEmpty() const { return !m_content; }
    /// Empty for plain text.
    [[nodiscard]] QLatin1StringView code() const;
    /// Itself, and every cause among its arguments and theirs.
    [[nodiscard]] std::vector<Cause> parts() const;
    [[nodiscard]] bool involvesAnyOf(std::initializer_list<const CauseKind *> kinds) const;
    /// In the reader's language.
    [[nodiscard]] QString text() const;
    /// For logs, and for the fields of the protocol that are always English.
    [[nodiscard]] QString english() const;
    /// The two as sentences in a row. Either may be empty.
    [[nodiscard]] Cause followedBy(const Cause &next) const;

    bool operator==(const Cause &other) const;

    /// {"code", "arguments"}, or null for plain text.
    [[nodiscard]] QJsonValue toJson() const;
    /// The fallback stands in for a cause that is absent, or that has a code of a later release.
    [[nodiscard]] static Cause fromJson(const QJsonValue &value, const QString &fallback = {});

private:
    struct Content;

    [[nodiscard]] QString inWords(bool translates) const;

    std::shared_ptr<const Content> m_content;
};

/// One sentence and the code that it travels as. All are declared in protocol/causes/.
class CauseKind
{
public:
    /// The code is part of the protocol and of stored files. The sentence may be reworded.
    CauseKind(const char *code, const char *sentence) noexcept;
    Q_DISABLE_COPY_MOVE(CauseKind)

    template <typename... Arguments>
    [[nodiscard]] Cause operator()(const Arguments &...arguments) const
    {
        return {*this, {Cause(arguments)...}};
    }

    [[nodiscard]] QLatin1StringView code() const { return QLatin1StringView(m_code); }
    [[nodiscard]] const char *sentence() const { return m_sentence; }
    [[nodiscard]] static std::vector<const CauseKind *> all();

private:
    const char *m_code;
    const char *m_sentence;
    const CauseKind *m_previous;
};

} // namespace mimamori
