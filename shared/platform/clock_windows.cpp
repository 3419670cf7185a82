#include "platform/clock.h"

namespace mimamori {

// The steady clock is the performance counter here, which goes on during sleep.
Now systemNow()
{
    using namespace std::chrono;
    return {Instant(floor<Duration>(steady_clock::now().time_since_epoch())),
            floor<Duration>(system_clock::now())};
}

} // namespace mimamori
