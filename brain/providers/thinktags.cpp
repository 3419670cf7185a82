#include "providers/thinktags.h"

#include "protocol/literals.h"

#include <algorithm>
#include <utility>

namespace mimamori {
namespace {

constexpr QStringView openingTag = u"<think>";
constexpr QStringView closingTag = u"</think>";

QString takeStart(QString &text, qsizetype count)
{
    QString start = text.first(count);
    text.remove(0, count);
    return start;
}

QString takeSpace(QString &text)
{
    const auto isSpace = [](QChar character) { return character.isSpace(); };
    return takeStart(text, std::ranges::find_if_not(std::as_const(text), isSpace) - text.cbegin());
}

qsizetype startOfClosingTag(QStringView text)
{
    if (const qsizetype whole = text.indexOf(closingTag); whole >= 0)
        return whole;
    const qsizetype last = text.lastIndexOf(u'<');
    return last >= 0 && closingTag.startsWith(text.sliced(last)) ? last : text.size();
}

} // namespace

ThinkTags::Parts ThinkTags::read(const QString &piece)
{
    Parts parts;
    m_held += piece;
    if (m_place == Place::Before) {
        m_leadingSpace += takeSpace(m_held);
        if (m_held.startsWith(openingTag)) {
            m_held.remove(0, openingTag.size());
            m_leadingSpace.clear();
            m_place = Place::Within;
        } else if (!openingTag.startsWith(m_held)) {
            m_place = Place::InText;
        }
    }
    if (m_place == Place::Within) {
        parts.thinking = takeStart(m_held, startOfClosingTag(m_held));
        if (m_held.startsWith(closingTag)) {
            m_held.remove(0, closingTag.size());
            m_place = Place::JustAfter;
        }
    }
    if (m_place == Place::JustAfter) {
        takeSpace(m_held);
        m_place = m_held.isEmpty() ? Place::JustAfter : Place::InText;
    }
    if (m_place == Place::InText)
        parts.text = std::exchange(m_leadingSpace, {}) + std::exchange(m_held, {});
    return parts;
}

ThinkTags::Parts ThinkTags::finish()
{
    const QString rest = std::exchange(m_leadingSpace, {}) + std::exchange(m_held, {});
    return m_place == Place::Within ? Parts{.thinking = rest} : Parts{.text = rest};
}

} // namespace mimamori
