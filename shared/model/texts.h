#pragma once

#include "protocol/error.h"
#include "protocol/time.h"

#include <QCoreApplication>
#include <QUuid>

namespace mimamori {

/// How every dashboard writes a value, in the reader's language.
class Texts
{
    Q_DECLARE_TR_FUNCTIONS(Texts)

public:
    [[nodiscard]] static QString of(const Error &error);

    /// A step of the scale on which spans of time are written.
    struct Unit
    {
        Duration from; ///< The shortest span that is written in it.
        Duration length;
        QString pattern;
    };
    /// Largest first.
    [[nodiscard]] static QList<Unit> units();
    /// "90 min"
    [[nodiscard]] static QString span(Duration duration);
    /// "0.4 s"
    [[nodiscard]] static QString seconds(Duration duration);
    [[nodiscard]] static QString ago(Duration duration);
    static QString agoPattern() { return tr("%1 ago"); }
    static QString justNow() { return tr("just now"); }
    [[nodiscard]] static QString localTime(Timestamp time);
    /// "03:02:10"
    [[nodiscard]] static QString timeOfDay(Timestamp time) { return localTime(time).section(u' ', 1); }

    /// An end, rounded up to the minute: "21:00", with its date unless it comes within a day.
    [[nodiscard]] static QString deadline(Timestamp time, Timestamp now);
    /// "Today", "Yesterday" or "2026-12-24"
    [[nodiscard]] static QString day(Timestamp time, Timestamp now);
    /// "1,200"
    [[nodiscard]] static QString count(qsizetype number);
    /// "4.7 GB", in the decimal units that Ollama itself prints.
    [[nodiscard]] static QString bytes(qint64 count);
    /// "a1b2c3d", and "a1b2c3d*" for a checkout with changes.
    [[nodiscard]] static QString commit(const QString &commit);
    [[nodiscard]] static QString shortId(const QUuid &id);

private:
    /// %1 is the error's subject, and %2 its own text.
    [[nodiscard]] static QString pattern(ErrorCode code);
};

} // namespace mimamori
