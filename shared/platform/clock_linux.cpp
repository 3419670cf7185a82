#include "platform/clock.h"

#include <ctime>

namespace mimamori {

Now systemNow()
{
    using namespace std::chrono;
    timespec sinceBoot{};
    clock_gettime(CLOCK_BOOTTIME, &sinceBoot);
    return {Instant(seconds(sinceBoot.tv_sec) + floor<Duration>(nanoseconds(sinceBoot.tv_nsec))),
            floor<Duration>(system_clock::now())};
}

} // namespace mimamori
