#include "pageview.h"

#include "model/actiontexts.h"
#include "model/brainview.h"
#include "model/historystrip.h"
#include "model/modelsview.h"
#include "model/texts.h"
#include "model/uicolumns.h"
#include "model/verdict.h"
#include "model/warningview.h"
#include "pagejson.h"
#include "protocol/json.h"

#include <QCryptographicHash>

namespace mimamori {

namespace {

QJsonArray looksJson(const QList<Look> &looks)
{
    return arrayOf(looks, [](const Look &look) { return toJson(look); });
}

QJsonObject factJson(const Fact &fact)
{
    return {{u"title"_s, fact.title},
            {u"value"_s, liveJson(fact.value)},
            {u"tone"_s, fact.tone ? QJsonValue(wireName(*fact.tone)) : QJsonValue()},
            {u"is_code"_s, fact.isCode},
            {u"detail"_s, stringOrNull(fact.detail)}};
}

/// The page cannot ask for another view once its connection is lost, so each state brings its note for that.
QJsonObject stateJson(const Look &look)
{
    QJsonObject state = toJson(look);
    state.insert("last_known"_L1, lastKnown(look).text);
    return state;
}

QString idOf(const UiRow &row)
{
    const QByteArray name = row.process ? row.process->id.toRfc4122() : toCompactJson(toJson(row.key()));
    return QString::fromLatin1(QCryptographicHash::hash(name, QCryptographicHash::Sha256).first(8).toHex());
}

class ViewWriter
{
public:
    ViewWriter(const Overview &overview, const Periods &periods, HistorySpan span)
        : m_scene(Scene::of(overview))
        , m_offers(m_scene)
        , m_periods(periods)
        , m_span(span)
    { }

    [[nodiscard]] QJsonObject view(const ListWishes &targets, const ListWishes &unregistered) const
    {
        return {{u"now"_s, toRfc3339(m_scene.now)},
                {u"can_operate"_s, m_scene.overview.canOperate},
                {u"verdict"_s, toJson(Verdict::of(m_scene.overview))},
                {u"warnings"_s, arrayOf(m_scene.status() ? m_scene.status()->warnings : QList<Warning>(),
                                        std::bind_front(&ViewWriter::warning, this))},
                {u"brain"_s, brain()},
                {u"span"_s, wireName(m_span)},
                {u"targets"_s, list(UiList::Content::Targets, targets)},
                {u"unregistered"_s, list(UiList::Content::Unregistered, unregistered)},
                {u"models"_s, m_scene.overview.monitorOnly ? QJsonValue() : models()}};
    }

private:
    [[nodiscard]] QJsonObject warning(const Warning &each) const
    {
        return {{u"id"_s, each.id},
                {u"look"_s, toJson(WarningView::of(each))},
                {u"date"_s, liveJson(WarningView::date(each))},
                {u"offer"_s, offerJson(m_offers.acknowledge(each))}};
    }

    [[nodiscard]] QJsonObject brain() const
    {
        const BrainView shown = BrainView::of(m_scene);
        return {{u"state"_s, stateJson(shown.state)},
                {u"facts"_s, arrayOf(shown.facts, factJson)},
                {u"last_hour"_s, shown.lastHour},
                {u"notices"_s, looksJson(shown.notices)},
                {u"test"_s, offerJson(m_offers.test())},
                {u"offer"_s, shown.hasSwitch ? offerJson(m_offers.switchBrain()) : QJsonValue()}};
    }

    [[nodiscard]] QJsonObject models() const
    {
        const auto modelJson = [this](const ModelRow &each) {
            return QJsonObject{
                {u"label"_s, each.label},
                {u"state"_s, stateJson(each.state)},
                {u"size"_s, each.size},
                {u"share"_s, each.share},
                {u"gpu_percent"_s, each.gpuPercent ? QJsonValue(*each.gpuPercent) : QJsonValue()},
                {u"countdown"_s, liveJson(each.countdown)},
                {u"notes"_s, looksJson(each.notes)},
                {u"offer"_s, offerJson(m_offers.unload(each.model))}};
        };
        const ModelsView shown = ModelsView::of(m_scene);
        // The page has no menus, so it asks for how long.
        Offer reserve = m_offers.reserveGpu();
        reserve.question = reserve.label;
        reserve.isHarmless = true;
        return {{u"rows"_s, arrayOf(shown.rows, modelJson)},
                {u"notices"_s, looksJson(shown.notices)},
                {u"reservation"_s, liveJson(shown.reservation)},
                {u"cards"_s, QJsonArray::fromStringList(shown.cards)},
                {u"use"_s, offerJson(m_offers.useModel())},
                {u"reserve"_s, offerJson(reserve)},
                {u"release"_s, offerJson(m_offers.releaseGpu())}};
    }

    [[nodiscard]] QJsonObject list(UiList::Content content, const ListWishes &wishes) const
    {
        const Status *status = m_scene.status();
        const bool isTargets = content == UiList::Content::Targets;
        const qsizetype total = !status     ? 0
                                : isTargets ? status->targets.size()
                                            : status->unregistered.size();
        const QList<UiRow> matching = UiList::rows(m_scene, content, UiFilter(wishes.filter));
        QJsonArray rows;
        for (qsizetype index = 0; index < matching.size(); ++index) {
            if (index < wishes.limit
                || (!wishes.openRows.isEmpty() && wishes.openRows.contains(idOf(matching[index]))))
                rows.append(row(matching[index]));
        }
        return {
            {u"total"_s, total},
            {u"matching"_s, matching.size()},
            {u"count"_s, UiList::count(matching.size(), total)},
            {u"rows"_s, rows},
            {u"empty"_s, emptyJson(total > 0 ? UiList::withoutMatch() : UiList::withoutTargets(m_scene))}};
    }

    [[nodiscard]] QJsonObject row(const UiRow &ui) const
    {
        const auto cell = [&](UiColumns::Column column) {
            return UiColumns::cell(ui, column, m_scene.now).text;
        };
        return {
            {u"id"_s, idOf(ui)},
            {u"state"_s, stateJson(ui.look())},
            {u"kind"_s, cell(UiColumns::Kind)},
            {u"target"_s, ui.key().targetId == defaultTargetId ? QString() : cell(UiColumns::Target)},
            {u"host"_s, cell(UiColumns::Host)},
            {u"commits"_s, QJsonArray::fromStringList(ui.commits())},
            {u"notes"_s, looksJson(ui.notes(m_scene.now))},
            {u"time_in_state"_s, liveJson(ui.timeInState())},
            {u"seen"_s, liveJson(ui.seen())},
            {u"history"_s, ui.target ? history(*ui.target) : QJsonValue()},
            {u"advice"_s, QJsonArray::fromStringList(ui.advice())},
            {u"processes"_s, arrayOf(UiList::childrenOf(ui), std::bind_front(&ViewWriter::process, this))},
            {u"facts"_s, arrayOf(ui.details(), factJson)},
            {u"offers"_s, arrayOf(m_offers.forRow(ui), offerJson)}};
    }

    [[nodiscard]] QJsonObject process(const UiRow &ui) const
    {
        return {{u"id"_s, toString(ui.process->id)},
                {u"short_id"_s, Texts::shortId(ui.process->id)},
                {u"state"_s, stateJson(ui.look())},
                {u"notes"_s, looksJson(ui.notes(m_scene.now))},
                {u"facts"_s, arrayOf(UiColumns::facts(ui, m_scene.now) + ui.processDetails(), factJson)},
                {u"offer"_s, offerJson(m_offers.requestExit(*ui.process))}};
    }

    [[nodiscard]] QJsonObject history(const TargetStatus &target) const
    {
        const HistoryStrip strip =
            HistoryStrip::of(m_periods.value(target.key), target.history, m_span, m_scene.now);
        const auto barJson = [](std::optional<DisplayState> state) {
            return state ? QJsonValue(wireName(lookOf(*state).tone)) : QJsonValue();
        };
        return {{u"bars"_s, arrayOf(strip.bars, barJson)},
                {u"share"_s, strip.share()},
                {u"summary"_s, strip.summary()},
                {u"story_query"_s, TimelineView::storyOf(target.key).toQueryString()}};
    }

    Scene m_scene;
    Offers m_offers;
    const Periods &m_periods;
    HistorySpan m_span;
};

} // namespace

QJsonObject pageView(const Overview &overview, const Periods &periods, const PageWishes &wishes)
{
    return ViewWriter(overview, periods, wishes.span).view(wishes.targets, wishes.unregistered);
}

QJsonObject pageTimeline(const TimelineQuery &query, const Result<TimelinePage> &page, Timestamp now)
{
    const auto lineJson = [](const EventLine &line) {
        return QJsonObject{{u"at"_s, toRfc3339(line.at)},
                           {u"who"_s, line.who},
                           {u"look"_s, toJson(line.look)},
                           {u"repeats"_s, liveJson(line.repeats)},
                           {u"advice"_s, line.advice}};
    };
    const TimelineView view = TimelineView::of(query, page, now);
    return {{u"lines"_s, arrayOf(view.lines, lineJson)},
            {u"notices"_s, looksJson(view.notices)},
            {u"next"_s, page && page->next ? page->next->toString() : QString()}};
}

QJsonObject pageReport(const Result<ActionOutcome> &outcome)
{
    const bool isPreview = outcome && outcome->dryRun && outcome->changed();
    return {{u"preview"_s,
             QJsonArray::fromStringList(isPreview ? ActionTexts::preview(*outcome) : QStringList())},
            {u"look"_s, toJson(ActionTexts::announcement(outcome))}};
}

} // namespace mimamori
