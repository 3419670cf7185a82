#pragma once

#include "protocol/result.h"

#include <QTemporaryDir>

#include <stdexcept>

namespace mimamori::fuzz {

/// An input has broken a promise. Under libFuzzer nobody catches it, so it counts as a crash.
struct Violation : std::logic_error
{
    using std::logic_error::logic_error;
};

void expect(bool holds, const char *promise);
/// The error has one of these codes, and a message that is a sentence and mentions the subject.
void expectExplained(const Error &error, std::initializer_list<ErrorCode> codes, const QString &subject = {});

/// Cuts to try besides the whole: after every byte, and at places that depend on the bytes alone.
[[nodiscard]] QList<QByteArrayList> splitsOf(const QByteArray &bytes);

/// However the bytes are cut, read() must make the same of them. Returns that.
template <typename Read>
auto expectSameHoweverSplit(const QByteArray &bytes, Read read)
{
    const auto whole = read(QByteArrayList{bytes});
    for (const auto splits = splitsOf(bytes); const QByteArrayList &pieces : splits)
        expect(read(pieces) == whole, "the result does not depend on how the bytes are split");
    return whole;
}

/// In memory where the system offers that, since the stores sync every write.
[[nodiscard]] QTemporaryDir scratchFolder();

} // namespace mimamori::fuzz
