#pragma once

#include "model/offers.h"
#include "model/uilist.h"

#include <QJsonObject>

namespace mimamori {

/// What the reader of the page has asked of one list of UIs.
struct ListWishes
{
    QString filter;
    qsizetype limit = 0;
    QStringList openRows; ///< By their ids. They are sent also from beyond the limit.
};

/// All that the page draws, as the model has decided it and in the reader's language. It is the page's own,
/// and its shape is in resources/page.d.ts.
[[nodiscard]] QJsonObject pageView(const Overview &overview, const ListWishes &targets,
                                   const ListWishes &unregistered);
/// What the page says of an action or its dry run.
[[nodiscard]] QJsonObject pageReport(const Result<ActionOutcome> &outcome);

[[nodiscard]] QJsonObject toJson(const Look &look);

} // namespace mimamori
