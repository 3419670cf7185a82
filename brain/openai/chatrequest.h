#pragma once

#include "runtime/provider.h"

namespace mimamori::openai {

/// The body of POST /v1/chat/completions.
struct ChatRequest
{
    QString agent;
    CompletionRequest completion;
    bool stream = false;
    bool includeUsage = false;
};

/// What is malformed is InvalidField, and what no provider is asked for is UnsupportedCapability.
[[nodiscard]] Result<ChatRequest> parseChatRequest(const QByteArray &body);
/// The same for a body that has been parsed already.
[[nodiscard]] Result<ChatRequest> readChatRequest(const QJsonObject &object, const QByteArray &body);

} // namespace mimamori::openai
