#pragma once

#include <QObject>

#include <functional>

namespace mimamori {

enum class KeychainState { Open, Locked, Absent };

/// Asked before each use, since QtKeychain reports a locked keychain as an empty one, or waits for ever on a
/// password prompt that may never show. It answers within a few seconds, unless the context is gone.
void checkKeychain(QObject *context, const std::function<void(KeychainState)> &done);

} // namespace mimamori
