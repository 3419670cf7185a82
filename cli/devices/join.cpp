#include "devices/join.h"

#include "devices/roles.h"

namespace mimamori {

Result<JoinRequest> readJoinRequest(const Invocation &invocation)
{
    const auto roles = readRoles(invocation);
    if (!roles)
        return roles.error();
    const auto request = parseJoinRequest(serialize(
        JoinRequest{invocation.isSet(u"name"_s) ? invocation.value(u"name"_s) : Joining::usualName(),
                    roles->isEmpty() ? QList{Role::Conversation} : *roles}));
    return request ? request : usageError(request.error().text());
}

Result<Joining::Tokens> joinAt(const QUrl &server, const JoinRequest &request, const Terminal &terminal)
{
    Joining joining(server, request);
    QObject::connect(&joining, &Joining::waiting, [&](const QString &code) {
        terminal.print({{.text = Cli::tr("This device's digits: %1").arg(code), .isBold = true}});
        terminal.print(Cli::tr("Waiting for the operator to allow \"%1\".").arg(request.name));
    });
    return waitFor<Joining::Tokens>(
        [&](const auto &done) { QObject::connect(&joining, &Joining::finished, done); });
}

} // namespace mimamori
