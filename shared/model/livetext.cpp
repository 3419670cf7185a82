#include "model/livetext.h"

#include "model/texts.h"

namespace mimamori {

QString LiveText::at(Timestamp now) const
{
    switch (form) {
    case Form::Fixed:
        return text;
    case Form::Since:
        return text.arg(Texts::span(now - time));
    case Form::Ago:
        return text.arg(Texts::ago(now - time));
    case Form::Until:
        return text.arg(Texts::span(time - now));
    case Form::Moment:
        return text.arg(Texts::localTime(time));
    }
    Q_UNREACHABLE();
}

LiveText LiveText::ago(std::optional<Timestamp> time)
{
    return time ? LiveText{u"%1"_s, Form::Ago, *time} : LiveText();
}

LiveText LiveText::moment(std::optional<Timestamp> time)
{
    return time ? LiveText{u"%1"_s, Form::Moment, *time} : LiveText();
}

} // namespace mimamori
