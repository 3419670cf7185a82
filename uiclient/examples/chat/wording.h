#pragma once

#include <mimamori/conversationmodel.h>

// The library gives codes, and these put them into words.

[[nodiscard]] QString explain(const mimamori::Conversation::Failure &failure);
[[nodiscard]] QString describeToolCall(const mimamori::ConversationModel::Row &call);
[[nodiscard]] QString describeShortfall(const mimamori::ConversationModel::Row &shortfall, bool hasText);
/// What became of an approval or a query. Empty while it is open.
[[nodiscard]] QString describeVerdict(const mimamori::ConversationModel::Row &prompt);
