#include "access/authority.h"

#include "protocol/actiontable.h"

namespace mimamori {

namespace {

struct Right
{
    QLatin1StringView operation;
    Roles holders;
    bool needsToken = true;
};

constexpr Roles conversing{Role::Conversation};
constexpr Roles viewing{Role::View, Role::Admin};

constexpr std::array rights{
    Right{operation::heartbeat, conversing},
    Right{operation::goodbye, conversing},
    Right{operation::ask, conversing},
    Right{operation::keepAlive, conversing},
    Right{operation::cancel, conversing},
    Right{operation::history, conversing},
    Right{operation::deleteSession, conversing},
    Right{operation::approve, conversing},
    Right{operation::answer, conversing},
    Right{operation::listAgents, conversing},
    Right{operation::complete, conversing},
    Right{operation::warm, conversing},
    Right{operation::relay, conversing},

    Right{.operation = operation::live, .holders = everyRole, .needsToken = false},
    Right{.operation = operation::ready, .holders = everyRole, .needsToken = false},
    Right{.operation = operation::page, .holders = everyRole, .needsToken = false},
    Right{operation::identify, everyRole},
    Right{.operation = operation::join, .holders = everyRole, .needsToken = false},
    Right{operation::listDevices, adminOnly},
    Right{operation::listTools, adminOnly},

    Right{operation::status, viewing},
    Right{operation::events, viewing},
    Right{operation::metrics, viewing},
    Right{operation::overview, viewing},
    Right{operation::timeline, viewing},
};

Right rightTo(QLatin1StringView operation)
{
    if (const auto right = std::ranges::find(rights, operation, &Right::operation); right != rights.end())
        return *right;
    const auto action = fromWireName<ActionKind>(QString(operation));
    return {operation, action ? specOf(*action).holders : Roles{}};
}

} // namespace

Result<> authorize(QLatin1StringView operation, std::optional<Role> role)
{
    const Right right = rightTo(operation);
    if (role ? right.holders.contains(*role) : !right.needsToken)
        return {};
    if (!role) {
        return Error{ErrorCode::Unauthorized,
                     u"The token is missing or wrong. Send the header \"Authorization: Bearer TOKEN\"; "
                     "\"mimamori token ROLE\" prints a token on the Brain's host."_s};
    }
    const QString message = u"The %1 token may not do %2."_s.arg(wireName(*role), operation);
    for (const Role other : allValues<Role>()) {
        if (right.holders.contains(other))
            return Error{ErrorCode::Forbidden,
                         message + u" Use the %1 token."_s.arg(wireName(other)),
                         {},
                         wireName(other)};
    }
    return Error{ErrorCode::Forbidden, message};
}

} // namespace mimamori
