#include "table/uisection.h"

#include "model/phrases.h"

namespace mimamori {
namespace {

constexpr int unregisteredRowsShown = 4;
/// So that a household's table does not scroll within a view that scrolls.
constexpr int targetRowsAlwaysShown = 8;

} // namespace

UiSection::UiSection(UiTableModel::Content content, const Feed &feed, Actions &actions,
                     QSettings &preferences)
    : m_showsTargets(content == UiTableModel::Content::Targets)
    , m_feed(feed)
    , m_table(new UiTable(content, feed, actions, preferences))
{
    const QString title = m_showsTargets ? Phrases::targets() : Phrases::unregisteredUis();
    m_table->setObjectName(m_showsTargets ? u"targets"_s : u"unregistered"_s);
    m_table->setAccessibleName(title);
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);

    m_heading->setContentsMargins(4, 0, 0, 0);
    m_heading->setSpacing(8);
    m_heading->addWidget(makeLabel(TextStyle::Heading, title));
    m_heading->addWidget(m_count, 0, Qt::AlignVCenter);
    m_heading->addWidget(
        makeParagraph(TextStyle::Caption, m_showsTargets ? QString() : Phrases::unregisteredIntro()), 1);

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

void UiSection::addTool(QWidget *tool)
{
    m_heading->addWidget(tool);
    m_tools << tool;
}

void UiSection::refresh()
{
    const int total = m_table->totalCount();
    const int shown = m_table->shownCount();
    m_count->setVisible(total > 0);
    m_count->setText(UiList::count(shown, total));
    m_table->setVisible(shown > 0);
    m_empty->setVisible(shown == 0);
    if (shown == 0)
        m_empty->setState(emptyState());
    const Status *status = m_feed.status();
    for (QWidget *tool : std::as_const(m_tools))
        tool->setVisible(status && (total > 0 || !status->unregistered.isEmpty()));
    if (m_showsTargets) {
        m_table->setMinimumHeight(m_table->heightForRows(std::clamp(shown, 2, targetRowsAlwaysShown)));
    } else {
        m_table->setFixedHeight(m_table->heightForRows(std::min(shown, unregisteredRowsShown)));
        setVisible(shown > 0);
    }
}

EmptyState UiSection::emptyState() const
{
    const auto &overview = m_feed.overview();
    if (!overview && !m_feed.failure())
        return {};
    if (m_table->totalCount() > 0)
        return UiList::withoutMatch();
    return overview ? UiList::withoutTargets(m_feed.scene()) : UiList::withoutConnection();
}

} // namespace mimamori
