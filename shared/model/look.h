#pragma once

#include "protocol/overview.h"

namespace mimamori {

/// Picks a colour. The worst comes first.
enum class Tone { Bad, Late, Quiet, Good };
constexpr auto wireNames(Tone)
{
    return std::array{"lost", "late", "quiet", "good"};
}

enum class Symbol {
    Check,
    Question,
    Wait,
    Slash,
    Info,
    Triangle,
    Cross,
    Square,
    Closed,
    Open,
    Menu,
    Pause,
    Screen
};
constexpr auto wireNames(Symbol)
{
    return std::array{"check",  "question", "clock", "slash", "info",  "triangle", "cross",
                      "square", "closed",   "open",  "menu",  "pause", "screen"};
}

/// A state or a message as it is shown: never by colour alone. Of several lines, the first is a heading.
struct Look
{
    Tone tone = Tone::Quiet;
    Symbol symbol = Symbol::Question;
    QString text;

    bool operator==(const Look &) const = default;
};

[[nodiscard]] Look lookOf(DisplayState state);
[[nodiscard]] Look lookOf(const ServiceStatus &service);
[[nodiscard]] Look lookOf(ModelState state);
/// Beside a state that is no longer known to be true.
[[nodiscard]] Look lastKnown(const Look &look);

[[nodiscard]] QString joined(const QList<Look> &looks, const QString &separator);

/// What every view is made from.
struct Scene
{
    const Overview &overview;
    Timestamp now;        ///< On the clock of the Brain's host.
    bool isStale = false; ///< The overview is no longer known to be true.

    /// Null if the overview has none.
    [[nodiscard]] const Status *status() const { return overview.status ? &*overview.status : nullptr; }

    /// For an overview that has just been read.
    [[nodiscard]] static Scene of(const Overview &overview);
};

} // namespace mimamori
