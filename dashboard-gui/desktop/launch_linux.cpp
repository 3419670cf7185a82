#include "desktop/launch.h"

#include <cstdio>

namespace mimamori {

void reportStartFailure(const QString &message)
{
    std::fprintf(stderr, "mimamori-dashboard: %s\n", qUtf8Printable(message));
}

// The window manager decides that by itself.
void yieldForeground() { }

} // namespace mimamori
