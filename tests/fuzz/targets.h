#pragma once

#include <QByteArray>

#include <array>

/// Each target takes any bytes, and throws a Violation if the parser breaks a promise over them.
namespace mimamori::fuzz {

void checkRequests(const QByteArray &bytes);
void checkRouting(const QByteArray &bytes);
void checkHeartbeat(const QByteArray &bytes);
void checkMessage(const QByteArray &bytes);
void checkCompletion(const QByteArray &bytes);

void checkEvents(const QByteArray &bytes);
void checkResponse(const QByteArray &bytes);
void checkAnswer(const QByteArray &bytes);

void checkParcel(const QByteArray &bytes);
void checkRelayedReply(const QByteArray &bytes);
void checkMcp(const QByteArray &bytes);

void checkSettings(const QByteArray &bytes);
void checkToken(const QByteArray &bytes);
void checkStoredJson(const QByteArray &bytes);
void checkAudit(const QByteArray &bytes);
void checkTimeline(const QByteArray &bytes);
void checkSession(const QByteArray &bytes);

struct Target
{
    const char *name; ///< Also that of its folder in corpus/.
    void (*check)(const QByteArray &);
};

inline constexpr std::array targets{
    Target{"requests", checkRequests},
    Target{"routing", checkRouting},
    Target{"heartbeat", checkHeartbeat},
    Target{"message", checkMessage},
    Target{"events", checkEvents},
    Target{"response", checkResponse},
    Target{"answer", checkAnswer},
    Target{"settings", checkSettings},
    Target{"token", checkToken},
    Target{"stored", checkStoredJson},
    Target{"audit", checkAudit},
    Target{"completion", checkCompletion},
    Target{"timeline", checkTimeline},
    Target{"session", checkSession},
    Target{"parcel", checkParcel},
    Target{"relayed", checkRelayedReply},
    Target{"mcp", checkMcp},
};

} // namespace mimamori::fuzz
