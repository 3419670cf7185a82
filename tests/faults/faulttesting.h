#pragma once

#include "support/testing.h"

#define REQUIRE_NAMESPACES()                                                                                 \
    REQUIRE(                                                                                                 \
        qEnvironmentVariableIsSet("MIMAMORI_TEST_NAMESPACES"),                                               \
        "This takes tests/tools/with-namespaces.sh, with iproute2 and the right to make user namespaces.")

/// Calls a function that holds checks, and returns if one of them has failed.
#define CHECKED(call)                                                                                        \
    do {                                                                                                     \
        call;                                                                                                \
        if (QTest::currentTestFailed())                                                                      \
            return;                                                                                          \
    } while (false)

namespace mimamori::test {

/// "./dev faults" and "./dev soak" ask for the long form of each test.
[[nodiscard]] inline bool isLongRun()
{
    return qEnvironmentVariableIsSet("MIMAMORI_TEST_LONG");
}

} // namespace mimamori::test
