#include "connections/keychaincheck.h"

#include <QTimer>

namespace mimamori {

// The Credential Manager opens with the login, and never prompts.
void checkKeychain(QObject *context, const std::function<void(KeychainState)> &done)
{
    QTimer::singleShot(0, context, [done] { done(KeychainState::Open); });
}

} // namespace mimamori
