#pragma once

#include "runtime/transcript.h"

namespace mimamori {

/// Which turn a commit belongs to, and what it needs to begin that turn and its session.
struct TurnKey
{
    QString sessionId;
    QString requestId;
    QByteArray digest; ///< Of what was asked.
    QString agent;
    std::optional<Duration> ttl; ///< Nothing: the session keeps its own.
    QString owner{};             ///< The id of the device that asks. Empty for the shared token.
};

/// The first line of a session's file. It has a fixed size, since it is renewed in place.
struct SessionLease
{
    static constexpr qsizetype storedSize = 256;

    Duration ttl;
    Timestamp expiresAt;
    QString owner{}; ///< As in the key of its first turn.

    [[nodiscard]] QByteArray serialize() const;
    /// Fails with NewerFormat, or with InvalidJson for damage.
    [[nodiscard]] static Result<SessionLease> parse(const QByteArray &line, const QString &path);
};

/// Each further line: one commit of a turn. A short summary comes first, so that a file can be indexed
/// without parsing what was said.
struct SessionRecord
{
    /// A request that left after this record's messages. It held the last so many of those that the turn saw.
    struct Window
    {
        qsizetype messageCount = 0;
        int contextTokens = 0;
    };

    struct Summary
    {
        QString requestId;
        QByteArray digest;
        QString agent;
        Timestamp at;
        qsizetype messageCount = 0;
        bool answers = false; ///< One of the messages is the assistant's.
        bool ends = false;
        std::optional<Window> window;
        std::optional<double> tokenScale;
        int imageTokens = 0;

        /// From the line's first bytes.
        [[nodiscard]] static std::optional<Summary> parse(const QByteArray &start);
    };
    static constexpr qsizetype longestSummary = 4096;

    Summary summary;
    QList<Message> messages;
    QJsonObject shape;   ///< With a window.
    QJsonObject outcome; ///< If it ends the turn.

    [[nodiscard]] static SessionRecord of(const TurnKey &key, const Transcript::Entry &entry, Timestamp now);
    [[nodiscard]] QByteArray serialize() const;
    [[nodiscard]] static std::optional<SessionRecord> parse(const QByteArray &line);
};

} // namespace mimamori
