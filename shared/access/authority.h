#pragma once

#include "protocol/result.h"
#include "protocol/role.h"

namespace mimamori {

/// The operations that are not operator actions, which protocol/actiontable.h lists.
namespace operation {
inline constexpr QLatin1StringView live = "health.live"_L1;
inline constexpr QLatin1StringView ready = "health.ready"_L1;
inline constexpr QLatin1StringView page = "page.read"_L1;
inline constexpr QLatin1StringView identify = "token.identify"_L1;
inline constexpr QLatin1StringView join = "devices.join"_L1;
inline constexpr QLatin1StringView listDevices = "devices.list"_L1;
inline constexpr QLatin1StringView heartbeat = "runtime.heartbeat"_L1;
inline constexpr QLatin1StringView goodbye = "runtime.goodbye"_L1;
inline constexpr QLatin1StringView ask = "conversation.ask"_L1;
inline constexpr QLatin1StringView keepAlive = "session.keepalive"_L1;
inline constexpr QLatin1StringView cancel = "session.cancel"_L1;
inline constexpr QLatin1StringView history = "session.history"_L1;
inline constexpr QLatin1StringView deleteSession = "session.delete"_L1;
inline constexpr QLatin1StringView approve = "session.approve"_L1;
inline constexpr QLatin1StringView answer = "session.answer"_L1;
inline constexpr QLatin1StringView listAgents = "agents.list"_L1;
inline constexpr QLatin1StringView listTools = "tools.list"_L1;
inline constexpr QLatin1StringView complete = "chat.complete"_L1;
inline constexpr QLatin1StringView warm = "agent.warm"_L1;
inline constexpr QLatin1StringView relay = "gateway.relay"_L1;
inline constexpr QLatin1StringView status = "runtime.status"_L1;
inline constexpr QLatin1StringView events = "runtime.events"_L1;
inline constexpr QLatin1StringView metrics = "metrics.read"_L1;
inline constexpr QLatin1StringView overview = "overview.read"_L1;
inline constexpr QLatin1StringView timeline = "timeline.read"_L1;

} // namespace operation

/// The one check at every entrance. The role is that of the caller's token, if it has a valid one.
/// Fails with Unauthorized or Forbidden; what the table does not list is denied to all.
[[nodiscard]] Result<> authorize(QLatin1StringView operation, std::optional<Role> role);

} // namespace mimamori
