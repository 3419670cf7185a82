#include "table/uisection.h"

#include "model/phrases.h"
#include "model/texts.h"

namespace mimamori {
namespace {

constexpr int unregisteredRowsShown = 4;

} // namespace

UiSection::UiSection(UiTableModel::Content content, const Feed &feed, Actions &actions)
    : m_showsTargets(content == UiTableModel::Content::Targets)
    , m_feed(feed)
    , m_table(new UiTable(content, feed, actions))
{
    const QString title = m_showsTargets ? tr("Targets") : Phrases::unregisteredUis();
    m_table->setObjectName(m_showsTargets ? u"targets"_s : u"unregistered"_s);
    m_table->setAccessibleName(title);
    m_table->setMinimumHeight(m_table->heightForRows(3));
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_count->setProperty("count", true);
    m_count->setIndent(0);
    m_count->setFont(scaledFont(0.88, QFont::DemiBold));

    m_heading->setContentsMargins(4, 0, 0, 0);
    m_heading->setSpacing(8);
    m_heading->addWidget(makeLabel(TextStyle::Heading, title));
    m_heading->addWidget(m_count, 0, Qt::AlignVCenter);
    if (!m_showsTargets) {
        m_heading->addWidget(makeLabel(TextStyle::Caption, Phrases::unregisteredIntro()));
    }
    m_heading->addStretch();

    auto *empty = new QVBoxLayout(m_empty);
    empty->setContentsMargins(24, 16, 24, 16);
    empty->addStretch();
    for (QLabel *label : {m_emptyTitle, m_emptyAdvice}) {
        label->setAlignment(Qt::AlignCenter);
        empty->addWidget(label);
    }
    empty->addStretch();

    auto *card = new Card;
    auto *inside = new QVBoxLayout(card);
    inside->setContentsMargins(0, 3, 0, 5);
    inside->addWidget(m_table);
    inside->addWidget(m_empty);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(m_heading);
    column->addWidget(card, 1);

    connect(&feed, &Feed::changed, this, [this] {
        m_table->refresh();
        refresh();
    });
}

void UiSection::setFilter(const QString &words)
{
    m_table->setFilter(words);
    refresh();
}

void UiSection::refresh()
{
    const int total = m_table->totalCount();
    const int shown = m_table->shownCount();
    m_count->setVisible(total > 0);
    m_count->setText(shown == total ? QString::number(total) : tr("%1 of %2").arg(shown).arg(total));
    m_table->setVisible(shown > 0);
    m_empty->setVisible(shown == 0);
    if (shown == 0) {
        const auto [title, advice] = emptyTexts();
        m_emptyTitle->setText(title);
        m_emptyAdvice->setText(advice);
    }
    if (!m_showsTargets) {
        m_table->setFixedHeight(m_table->heightForRows(std::min(shown, unregisteredRowsShown)));
        setVisible(shown > 0);
    }
}

std::pair<QString, QString> UiSection::emptyTexts() const
{
    const auto &overview = m_feed.overview();
    if (m_feed.needsSetUp()) {
        return {
            tr("Your UIs will appear here"),
            tr("Mimamori shows whether each one that should run is running, exactly once, on every host.")};
    }
    if (!overview && !m_feed.failure())
        return {};
    if (m_table->totalCount() > 0)
        return {Phrases::noMatch(), tr("It looks at state, kind, target, host, commit and notes.")};
    const QString unavailable = Phrases::listUnavailable();
    if (!overview || m_feed.failure())
        return {unavailable, tr("It appears once there is a connection.")};
    if (!overview->status) {
        const bool isExpected = Summaries::tone(overview->service.state) == Tone::Quiet
                                || overview->service.state == ServiceState::Failed;
        return {unavailable, isExpected ? Phrases::listNeedsBrain() : Texts::of(overview->status.error())};
    }
    return {Phrases::chooseTargets(),
            overview->status->unregistered.isEmpty()
                ? tr("Start a UI and it appears here, ready to register. Any program will do:")
                      + "\nmimamori run --kind NAME -- COMMAND"_L1
                : Phrases::registerAdvice()};
}

} // namespace mimamori
