#include "home/authority.h"

#include <algorithm>

namespace mimamori {
namespace {

enum Holders : unsigned {
    Nobody = 0,
    Conversation = 1U << static_cast<unsigned>(Role::Conversation),
    View = 1U << static_cast<unsigned>(Role::View),
    Admin = 1U << static_cast<unsigned>(Role::Admin),
    NoToken = Admin << 1U,
    AnyToken = Conversation | View | Admin,
    Anyone = AnyToken | NoToken,
};

struct Right
{
    QLatin1StringView operation;
    unsigned holders;
};

constexpr std::array rights{
    Right{operation::heartbeat, Conversation},
    Right{operation::goodbye, Conversation},
    Right{operation::ask, Conversation},
    Right{operation::keepAlive, Conversation},
    Right{operation::cancel, Conversation},
    Right{operation::history, Conversation},
    Right{operation::deleteSession, Conversation},
    Right{operation::approve, Conversation},
    Right{operation::listAgents, Conversation},
    Right{operation::complete, Conversation},

    Right{operation::live, Anyone},
    Right{operation::ready, Anyone},
    Right{operation::page, Anyone},
    Right{operation::identify, AnyToken},

    Right{operation::status, View | Admin},
    Right{operation::events, View | Admin},
    Right{operation::metrics, View | Admin},
    Right{operation::overview, View | Admin},

    Right{"targets.register"_L1, Admin},
    Right{"targets.replace"_L1, Admin},
    Right{"targets.remove"_L1, Admin},
    Right{"warnings.ack"_L1, Admin},
    Right{"processes.request_exit"_L1, Admin},
    Right{"brain.start"_L1, Admin},
    Right{"brain.stop"_L1, Admin},
    Right{"models.unload"_L1, Admin},
    Right{"control.reload"_L1, Admin},
    Right{"control.halt"_L1, Admin},
    Right{"control.resume"_L1, Admin},
    Right{operation::restore, Admin},
    Right{operation::rotateToken, Admin},
    Right{operation::installServers, Admin},
    Right{operation::uninstallServers, Admin},
    // A UI's host may hold nothing but the conversation token.
    Right{operation::installUi, AnyToken},
    Right{operation::uninstallUi, AnyToken},
};

unsigned holdersOf(QLatin1StringView operation)
{
    const auto *right = std::ranges::find(rights, operation, &Right::operation);
    return right == rights.end() ? Nobody : right->holders;
}

unsigned bitOf(std::optional<Role> role)
{
    return role ? 1U << static_cast<unsigned>(*role) : NoToken;
}

} // namespace

Result<> authorize(QLatin1StringView operation, std::optional<Role> role)
{
    const unsigned holders = holdersOf(operation);
    if (holders & bitOf(role))
        return {};
    if (!role) {
        return Error{ErrorCode::Unauthorized,
                     u"The token is missing or wrong. Send the header \"Authorization: Bearer TOKEN\"; "
                     "\"mimamori token ROLE\" prints a token on the Brain's host."_s};
    }
    QString message = u"The %1 token may not do %2."_s.arg(wireName(*role), operation);
    for (const Role other : allValues<Role>()) {
        if (holders & bitOf(other))
            return Error{ErrorCode::Forbidden,
                         message + u" Use the %1 token."_s.arg(wireName(other)),
                         {},
                         wireName(other)};
    }
    return Error{ErrorCode::Forbidden, message};
}

bool isOperatorAction(QLatin1StringView operation)
{
    return holdersOf(operation) == Admin;
}

} // namespace mimamori
