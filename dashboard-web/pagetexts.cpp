#include "pagetexts.h"

#include "model/texts.h"

namespace mimamori {

QJsonObject pageTexts()
{
    QJsonObject texts{{u"service.crashed"_s, Texts::crashed()}};
    for (const DisplayState state : allValues<DisplayState>())
        texts.insert(u"state."_s + wireName(state), Texts::of(state));
    for (const ServiceState state : allValues<ServiceState>())
        texts.insert(u"service."_s + wireName(state), Texts::of(state));
    for (const QList<ErrorCode> codes = allErrorCodes(); const ErrorCode code : codes)
        texts.insert(u"error."_s + wireName(code), Texts::pattern(code));
    for (const EffectKind kind : allValues<EffectKind>())
        texts.insert(u"effect."_s + wireName(kind), Texts::pattern(kind));
    for (const WarningKind kind : allValues<WarningKind>())
        texts.insert(u"warning."_s + wireName(kind), Texts::pattern(kind));
    return texts;
}

} // namespace mimamori
