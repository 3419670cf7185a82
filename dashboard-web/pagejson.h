#pragma once

#include "model/offers.h"
#include "model/uilist.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mimamori {

// The parts that the page's views share. Their shapes are in resources/page.d.ts.

template <typename Items, typename Write>
[[nodiscard]] QJsonArray arrayOf(const Items &items, const Write &write)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(write(item));
    return array;
}

[[nodiscard]] QJsonObject toJson(const Look &look);
[[nodiscard]] QJsonValue liveJson(const LiveText &live);
[[nodiscard]] QJsonValue offerJson(const std::optional<Offer> &offer);
[[nodiscard]] QJsonObject emptyJson(const EmptyState &empty);

} // namespace mimamori
