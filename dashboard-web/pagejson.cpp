#include "pagejson.h"

#include "protocol/json.h"

namespace mimamori {

QJsonObject toJson(const Look &look)
{
    return {{u"tone"_s, wireName(look.tone)}, {u"symbol"_s, wireName(look.symbol)}, {u"text"_s, look.text}};
}

QJsonValue liveJson(const LiveText &live)
{
    if (live.form == LiveText::Form::Fixed)
        return live.text;
    return QJsonObject{
        {u"text"_s, live.text}, {u"form"_s, wireName(live.form)}, {u"time"_s, toRfc3339(live.time)}};
}

QJsonValue offerJson(const std::optional<Offer> &offer)
{
    if (!offer)
        return {};
    const auto choiceJson = [](const Offer::Choice &choice) {
        return QJsonObject{{u"label"_s, choice.label},
                           {u"body"_s, *parseJsonObject(serialize(choice.action))}};
    };
    return QJsonObject{{u"route"_s, actionPath(offer->action().kind).sliced(1)},
                       {u"choices"_s, arrayOf(offer->choices, choiceJson)},
                       {u"label"_s, offer->label},
                       {u"name"_s, offer->name},
                       {u"question"_s, offer->question},
                       {u"advice"_s, offer->advice},
                       {u"choice_title"_s, offer->choiceTitle},
                       {u"blocked"_s, offer->blockedReason},
                       {u"is_primary"_s, offer->isPrimary},
                       {u"is_harmless"_s, offer->isHarmless}};
}

QJsonObject emptyJson(const EmptyState &empty)
{
    return {{u"title"_s, empty.title}, {u"advice"_s, empty.advice}, {u"command"_s, empty.command}};
}

} // namespace mimamori
