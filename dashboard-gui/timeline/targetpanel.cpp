#include "timeline/targetpanel.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "model/uilist.h"
#include "protocol/text.h"

#include <QBoxLayout>

namespace mimamori {
namespace {

constexpr qsizetype mostProcessesListed = 6;

QLabel *makePartTitle(const QString &text)
{
    QLabel *title = makeLabel(TextStyle::Body, text);
    title->setFont(scaledFont(1, QFont::DemiBold));
    return title;
}

QString shortened(QStringList lines)
{
    if (const qsizetype more = lines.size() - mostProcessesListed; more > 0)
        lines = lines.first(mostProcessesListed) << Phrases::andMore().arg(Texts::count(more));
    return lines.join(u'\n');
}

} // namespace

TargetPanel::TargetPanel(const Feed &feed, Actions &actions)
    : m_feed(feed)
    , m_actions(actions)
    , m_processesTitle(makePartTitle(Phrases::processes()))
    , m_buttons(new QHBoxLayout)
    , m_story(new EventList(feed, u"story"_s))
    , m_storyTitle(makePartTitle(Phrases::story()))
{
    setObjectName(u"targetPanel"_s);
    QPushButton *close = makeButton(u"closePanel"_s, Phrases::close());
    connect(close, &QPushButton::clicked, this, &TargetPanel::closeRequested);
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(close, 0, Qt::AlignTop);
    auto *state = new QHBoxLayout;
    state->addWidget(m_state);
    state->addWidget(m_notes, 1);

    auto *column = new QVBoxLayout;
    column->setSpacing(8);
    column->addLayout(heading);
    column->addLayout(state);
    column->addWidget(m_advice);
    column->addWidget(m_processesTitle);
    column->addWidget(m_processes);
    auto *buttons = new QHBoxLayout;
    buttons->addLayout(m_buttons);
    buttons->addStretch();
    column->addLayout(buttons);
    column->addWidget(m_storyTitle);
    column->addWidget(m_story);
    column->addStretch();
    fillWithScroller(this, column);
    hide();
    connect(&feed, &Feed::changed, this, &TargetPanel::refresh);
    connect(&feed, &Feed::aged, this, &TargetPanel::refresh);
}

void TargetPanel::setTargets(const QList<TargetKey> &keys)
{
    m_keys = keys;
    std::sort(m_keys.begin(), m_keys.end());
    if (keys.size() == 1)
        m_story->follow(TimelineView::storyOf(keys.constFirst()));
    refresh();
}

void TargetPanel::refresh()
{
    const QList<TargetStatus> targets =
        !m_keys.isEmpty() && m_feed.status() ? m_feed.status()->targets : QList<TargetStatus>();
    QList<UiRow> rows;
    for (const TargetStatus &target : targets) {
        if (std::binary_search(m_keys.cbegin(), m_keys.cend(), target.key))
            rows.append({.target = &target});
    }
    setVisible(!rows.isEmpty());
    for (QWidget *part : QWidgetList{m_state, m_notes, m_storyTitle, m_story})
        part->setVisible(m_keys.size() == 1);
    if (!rows.isEmpty())
        m_keys.size() == 1 ? showOne(rows.constFirst()) : showSeveral(rows);
}

void TargetPanel::showSeveral(const QList<UiRow> &rows)
{
    m_title->setText(tr("%1 targets are selected").arg(Texts::count(rows.size())));
    m_advice->setLooks({});
    QStringList names;
    for (const UiRow &row : rows)
        names << escapeControls(row.label());
    m_processesTitle->hide();
    m_processes->setText(shortened(names));
    m_processes->show();
    showOffers(m_feed.offers().allFor(rows));
}

void TargetPanel::showOne(const UiRow &row)
{
    const bool isStale = m_feed.isStale();
    m_title->setText(escapeControls(row.label()));
    m_state->setLook(isStale ? lookOf(DisplayState::Unknown) : row.look());
    m_notes->setText(isStale ? lastKnown(row.look()).text : joined(row.notes(m_feed.now()), u" · "_s));
    QList<Look> advice;
    for (const QStringList sentences = isStale ? QStringList() : row.advice();
         const QString &sentence : sentences)
        advice.append({Tone::Quiet, Symbol::Info, sentence});
    m_advice->setLooks(advice);
    m_processes->setText(isStale ? QString() : processLines(row));
    for (QLabel *label : {m_processesTitle, m_processes})
        label->setVisible(!m_processes->text().isEmpty());
    const QList<Offer> offers = m_feed.offers().allFor(row);
    showOffers(offers.last(std::min(offers.size(), mostProcessesListed + 1)));
}

QString TargetPanel::processLines(const UiRow &row) const
{
    QStringList lines;
    QList<UiRow> children = UiList::childrenOf(row);
    std::ranges::stable_partition(children, &ProcessStatus::isAlive, &UiRow::process);
    for (const UiRow &child : std::as_const(children)) {
        QStringList parts{
            Texts::shortId(child.process->id),
            child.process->presumedDead ? joined(child.notes(m_feed.now()), u" · "_s) : child.look().text,
            child.commits().value(0), child.age().at(m_feed.now()), child.seen().at(m_feed.now())};
        parts.removeAll(QString());
        lines << parts.join(u" · "_s);
    }
    return shortened(lines);
}

// A button is never given another action: under a pointer that is about to click, it goes instead.
void TargetPanel::showOffers(const QList<Offer> &offers)
{
    const auto actionsOf = [](const Offer &offer) { return QList{offer.action()} + offer.further; };
    if (!std::ranges::equal(offers, m_offers, {}, actionsOf, actionsOf)) {
        while (const QLayoutItem *item = m_buttons->itemAt(0))
            delete item->widget();
        for (qsizetype index = 0; index < offers.size(); ++index) {
            QPushButton *button = makeButton(wireName(offers[index].action().kind), {});
            connect(button, &QPushButton::clicked, this, [this, index] { m_actions.take(m_offers[index]); });
            m_buttons->addWidget(button, 0, Qt::AlignLeft);
        }
    }
    m_offers = offers;
    const bool hasSeveralProcesses = offers.size() > 2;
    m_buttons->setDirection(hasSeveralProcesses || m_keys.size() > 1 ? QBoxLayout::TopToBottom
                                                                     : QBoxLayout::LeftToRight);
    for (int index = 0; index < offers.size(); ++index) {
        auto *button = static_cast<QPushButton *>(m_buttons->itemAt(index)->widget());
        Offer shown = offers[index];
        if (shown.action().kind == ActionKind::RequestExit && hasSeveralProcesses)
            shown.label = tr("Request exit of %1").arg(Texts::shortId(shown.action().processId));
        showOffer(button, shown);
    }
}

} // namespace mimamori
