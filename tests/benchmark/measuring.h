#pragma once

#include "support/childprocess.h"
#include "support/testing.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace mimamori::test {

inline void report(const QString &what, double value, const char *unit)
{
    std::printf("%-72s %8.*f %s\n", qPrintable(what), value < 1 ? 3 : value < 3 ? 2 : 1, value, unit);
    std::fflush(stdout);
}

inline void require(bool condition, const char *what)
{
    if (!condition)
        qFatal("The benchmark is void: %s", what);
}

inline double percentile(QList<double> values, int percent)
{
    std::ranges::sort(values);
    return values.at(values.size() * percent / 100);
}

inline double median(const QList<double> &values)
{
    return percentile(values, 50);
}

inline double millisecondsOn(const QElapsedTimer &timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double memoryMiB(const ChildProcess &process, const QByteArray &field)
{
    const QByteArray status = readFile(u"/proc/%1/status"_s.arg(process.pid()));
    return status.sliced(status.indexOf(field)).simplified().split(' ').at(1).toDouble() / 1024;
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
