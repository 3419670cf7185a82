#pragma once

#include "platform/clock.h"

#include <QStringEncoder>

namespace mimamori::test {

/// Stands still until it is moved.
struct FakeClock
{
    Now now{Instant(1000h), *parseRfc3339(u"2026-12-25T09:00:00Z")};

    void advance(Duration duration) { now = {now.monotonic + duration, now.wall + duration}; }
    [[nodiscard]] Clock reader() const
    {
        return [this] { return now; };
    }
};

/// One text in each form in which Notepad, PowerShell and other editors save it.
[[nodiscard]] inline QMap<QByteArray, QByteArray> savedForms(const QString &text)
{
    const QString crlf = QString(text).replace(u'\n', "\r\n"_L1);
    const auto encode = [&](QStringConverter::Encoding encoding,
                            QStringConverter::Flags flags) -> QByteArray {
        return QStringEncoder(encoding, flags)(crlf);
    };
    using enum QStringConverter::Flag;
    return {
        {"as is", text.toUtf8()},
        {"no last newline", text.trimmed().toUtf8()},
        {"CRLF", crlf.toUtf8()},
        {"BOM", encode(QStringConverter::Utf8, WriteBom)},
        {"UTF-16 LE", encode(QStringConverter::Utf16LE, WriteBom)},
        {"UTF-16 BE", encode(QStringConverter::Utf16BE, WriteBom)},
        {"UTF-16 without a BOM", encode(QStringConverter::Utf16LE, Default)},
    };
}

} // namespace mimamori::test
