#pragma once

#include "runtime/provider.h"

namespace mimamori::openai {

/// Reads the "messages" of a request into its system prompt and its messages.
Result<> readMessages(const QJsonValue &messages, CompletionRequest &request);

} // namespace mimamori::openai
