#pragma once

#include "protocol/json.h"

#include <QTest>

/// For a test that cannot run here: a skip with the reason, but a failure in CI.
#define REQUIRE(condition, reason)                                                                           \
    do {                                                                                                     \
        if (!(condition)) {                                                                                  \
            if (qEnvironmentVariableIsSet("CI"))                                                             \
                QFAIL(reason);                                                                               \
            QSKIP(reason);                                                                                   \
        }                                                                                                    \
    } while (false)

/// Checks a Result, and shows its error if it has one.
#define VERIFY_OK(result)                                                                                    \
    do {                                                                                                     \
        const QString failure = ::mimamori::test::failureOf(result);                                         \
        QVERIFY2(failure.isEmpty(), qPrintable(failure));                                                    \
    } while (false)

/// It copies the text, which may be part of a temporary.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString &wholeText = QString(text);                                                            \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                           \
    } while (false)

/// Waits for a condition, for long enough that only a fault and never a busy machine ends the wait.
#define EVENTUALLY(condition)                                                                                \
    QVERIFY2(::mimamori::test::waitUntil([&] { return bool(condition); }), #condition)
#define EVENTUALLY_EQUAL(actual, expected)                                                                   \
    do {                                                                                                     \
        if (!::mimamori::test::waitUntil([&] { return (actual) == (expected); }))                            \
            QCOMPARE(actual, expected);                                                                      \
    } while (false)

namespace mimamori::test {

inline constexpr Duration patience = 30s;

/// Runs the event loop meanwhile. Unlike with QTRY_VERIFY, a condition that held is not asked again.
[[nodiscard]] bool waitUntil(const std::function<bool()> &condition, Duration limit = patience);

template <typename T>
[[nodiscard]] QString failureOf(const Result<T> &result)
{
    return result ? QString() : wireName(result.error().code) + ": "_L1 + result.error().message;
}

/// The wire name of the error's code, or "ok".
template <typename T>
[[nodiscard]] QString codeOf(const Result<T> &result)
{
    return result ? u"ok"_s : QString(wireName(result.error().code));
}

// With ' for ", which spares the escapes.
[[nodiscard]] QByteArray json(QByteArray text);
[[nodiscard]] QJsonObject object(const QByteArray &text);

[[nodiscard]] QString sourcePath(const QString &relative);
[[nodiscard]] QString buildPath(const QString &relative);
/// One of the project's built programs.
[[nodiscard]] QString programPath(const QString &name);
/// Another project's program, from PATH; empty if it is not there.
[[nodiscard]] QString findTool(const QString &name);

/// A loopback port that nothing listens on, and that no other test is given while this one runs.
[[nodiscard]] quint16 reservePort();

[[nodiscard]] QByteArray readFile(const QString &path);
void writeFile(const QString &path, const QByteArray &content);

} // namespace mimamori::test
