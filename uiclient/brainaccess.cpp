#include "brainaccess.h"

#include "brainaddress.h"

namespace mimamori {

Result<BrainAccess> BrainAccess::find(const QString &givenUrl, const QString &givenToken, const QString &home,
                                      const QString &origin)
{
    const auto environment = QProcessEnvironment::systemEnvironment();
    const auto paths = home.isEmpty() ? HomePaths::fromEnvironment(environment) : HomePaths::inFolder(home);
    const auto address = BrainAddress::find(givenUrl, environment, paths);
    if (!address)
        return address.error();
    std::optional<TokenSource> source;
    if (givenToken.isEmpty())
        source.emplace(Role::Conversation, environment, paths);
    const auto current = source ? source->read() : TokenSource::parse(givenToken, origin);
    if (!current)
        return current.error();
    return BrainAccess{*address, *current, source};
}

void BrainAccess::refreshToken()
{
    if (!tokenSource)
        return;
    if (const auto current = tokenSource->read())
        token = *current;
}

} // namespace mimamori
