#pragma once

#include "protocol/result.h"

#include <mimamori/conversation.h>
#include <mimamori/uiclient.h>

// QML gives options as an object. A name that is not known is an error, since a mistyped "dryRun" would
// otherwise let tools act.

namespace mimamori {

[[nodiscard]] Result<UiClient::Options> clientOptionsFrom(const QVariantMap &map);
[[nodiscard]] Result<Conversation::Question> questionFrom(const QString &message, const QVariantMap &map);

} // namespace mimamori
