#pragma once

#include "runtime/transcript.h"

#include <QJsonArray>

inline constexpr int historyFormatVersion = 2;

// The JSON within a session's records.

namespace mimamori {

[[nodiscard]] QJsonArray blocksToJson(const QList<Block> &blocks);
[[nodiscard]] QList<Block> blocksFromJson(const QJsonArray &array);

[[nodiscard]] QJsonObject messageToJson(const Message &message);
[[nodiscard]] std::optional<Message> messageFromJson(const QJsonObject &object);

/// All of a request but its messages, and how those were shown.
[[nodiscard]] QJsonObject shapeToJson(const CompletionRequest &request, bool showsImages);
[[nodiscard]] CompletionRequest requestFromShape(const QJsonObject &shape, const QList<Message> &messages);

/// As POST /ask answers it.
[[nodiscard]] QJsonObject outcomeToJson(const Result<TurnReply> &outcome);
/// A turn without one was cut by a crash, and so is aborted.
[[nodiscard]] Result<TurnReply> outcomeFromJson(const QJsonObject &object, const QString &requestId);
[[nodiscard]] Result<TurnReply> replyOf(const Result<TurnResult> &result, const QString &requestId,
                                        const QString &agent);

} // namespace mimamori
