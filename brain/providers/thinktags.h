#pragma once

#include <QString>

namespace mimamori {

/// Takes a leading <think> block out of a text that arrives in pieces. A tag that comes later is text.
class ThinkTags
{
public:
    struct Parts
    {
        QString thinking;
        QString text;
    };

    /// What may be the start of a tag is held back until the next piece.
    [[nodiscard]] Parts read(const QString &piece);
    /// What was still held back at the end.
    [[nodiscard]] Parts finish();

private:
    enum class Place { Before, Within, JustAfter, InText };

    Place m_place = Place::Before;
    QString m_leadingSpace;
    QString m_held;
};

} // namespace mimamori
