#pragma once

#include "platform/homepaths.h"
#include "protocol/result.h"

#include <stop_token>

namespace mimamori {

/// Moves version 1 of the history, an SQLite database, into the sessions' files and the notes, and then
/// removes it. The database stays whole until all of it is on disk in its new form, so after a failure or a
/// kill the next call carries on. Does nothing if there is no database. Fails with StorageFailed or
/// NewerFormat.
Result<> migrateHistory(const HomePaths &paths, const std::stop_token &stop);

} // namespace mimamori
