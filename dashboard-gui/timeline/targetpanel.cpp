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

} // namespace

TargetPanel::TargetPanel(const Feed &feed, Actions &actions)
    : m_feed(feed)
    , m_actions(actions)
    , m_processesTitle(makePartTitle(Phrases::processes()))
    , m_buttons(new QHBoxLayout)
    , m_story(new EventList(feed, u"story"_s))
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
    column->addWidget(makePartTitle(Phrases::story()));
    column->addWidget(m_story);
    column->addStretch();
    fillWithScroller(this, column);
    hide();
    connect(&feed, &Feed::changed, this, &TargetPanel::refresh);
    connect(&feed, &Feed::aged, this, &TargetPanel::refresh);
}

void TargetPanel::setTarget(const std::optional<TargetKey> &key)
{
    m_key = key;
    if (key)
        m_story->follow(TimelineView::storyOf(*key));
    refresh();
}

void TargetPanel::refresh()
{
    const QList<TargetStatus> targets =
        m_key && m_feed.status() ? m_feed.status()->targets : QList<TargetStatus>();
    const auto target = std::ranges::find(targets, m_key.value_or(TargetKey()), &TargetStatus::key);
    setVisible(target != targets.end());
    if (target == targets.end())
        return;

    const UiRow row{.target = &*target};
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
    for (const auto children = UiList::childrenOf(row); const UiRow &child : children) {
        QStringList parts{Texts::shortId(child.process->id),
                          child.process->presumedDead ? joined(child.notes(m_feed.now()), u" · "_s)
                                                      : child.look().text,
                          child.commits().value(0), child.seen().at(m_feed.now())};
        parts.removeAll(QString());
        lines.insert(child.process->isAlive() ? 0 : lines.size(), parts.join(u" · "_s));
    }
    if (lines.size() > mostProcessesListed)
        lines = lines.first(mostProcessesListed)
                << tr("and %1 more").arg(Texts::count(lines.size() - mostProcessesListed));
    return lines.join(u'\n');
}

// A button is never given another action: under a pointer that is about to click, it goes instead.
void TargetPanel::showOffers(const QList<Offer> &offers)
{
    if (!std::ranges::equal(offers, m_offers, {}, &Offer::action, &Offer::action)) {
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
    m_buttons->setDirection(hasSeveralProcesses ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    for (int index = 0; index < offers.size(); ++index) {
        auto *button = static_cast<QPushButton *>(m_buttons->itemAt(index)->widget());
        Offer shown = offers[index];
        if (shown.action().kind == ActionKind::RequestExit && hasSeveralProcesses)
            shown.label = shown.name;
        showOffer(button, shown);
    }
}

} // namespace mimamori
