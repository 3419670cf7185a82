#pragma once

#include "model/look.h"

namespace mimamori {

/// A text that may hold a time, and then changes as the clock moves. The page lets it tick by the rules
/// that tests/fixtures/ticking.json holds for both.
struct LiveText
{
    /// What takes the place of %1.
    enum class Form {
        Fixed,  ///< Nothing: the text is final.
        Since,  ///< "3 min", counting up
        Ago,    ///< "3 min ago"
        Until,  ///< "3 min", counting down
        Moment, ///< The date and time, in the reader's zone
    };

    QString text;
    Form form = Form::Fixed;
    Timestamp time;

    bool operator==(const LiveText &) const = default;

    [[nodiscard]] QString at(Timestamp now) const;

    /// Each is empty for an unknown time.
    [[nodiscard]] static LiveText ago(std::optional<Timestamp> time);
    [[nodiscard]] static LiveText moment(std::optional<Timestamp> time);
};
constexpr auto wireNames(LiveText::Form)
{
    return std::array{"fixed", "since", "ago", "until", "moment"};
}

/// A titled value among others.
struct Fact
{
    QString title;
    LiveText value; ///< Empty if it is unknown.
    std::optional<Tone> tone;
    bool isCode = false;
    QString detail; ///< For a tooltip.
};

} // namespace mimamori
