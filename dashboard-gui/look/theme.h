#pragma once

#include "model/look.h"

#include <QColor>
#include <QFont>

namespace mimamori {

enum class Appearance { System, Light, Dark };
constexpr auto wireNames(Appearance)
{
    return std::array{"system", "light", "dark"};
}

struct ToneColors
{
    QColor text;
    QColor tint;
    QColor bar;
};

/// The page's colours, for the window.
struct Theme
{
    QColor page, card, inset, line, edge, text, muted, accent, onAccent, selection;
    ToneColors bad, late, quiet, good;

    [[nodiscard]] const ToneColors &of(Tone tone) const;

    [[nodiscard]] static const Theme &light();
    [[nodiscard]] static const Theme &current();
    /// Restyles the whole application.
    static void apply(Appearance appearance);
};

/// The application's font, at another size and weight.
[[nodiscard]] QFont scaledFont(double scale, QFont::Weight weight = QFont::Normal);
[[nodiscard]] QFont fixedFont(double scale);

} // namespace mimamori
