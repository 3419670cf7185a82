#pragma once

#include "support/childprocess.h"

#include <cstdio>
#include <ctime>

namespace mimamori::test {

inline void report(const QString &what, double value, const char *unit)
{
    std::printf("%-72s %8.*f %s\n", qPrintable(what), value < 1 ? 3 : 1, value, unit);
    std::fflush(stdout);
}

inline void require(bool condition, const char *what)
{
    if (!condition)
        qFatal("The benchmark is void: %s", what);
}

inline double cpuSeconds(const ChildProcess &process)
{
    clockid_t clock{};
    timespec used{};
    require(clock_getcpuclockid(static_cast<pid_t>(process.pid()), &clock) == 0
                && clock_gettime(clock, &used) == 0,
            "no CPU clock");
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

} // namespace mimamori::test
