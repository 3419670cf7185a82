#include "timeline/eventlist.h"
#include "model/texts.h"
#include "platform/callbacks.h"

#include <QBoxLayout>
#include <QPainter>

namespace mimamori {
namespace {

constexpr Duration rereadInterval = 2s;

class EventSymbol : public QWidget
{
public:
    explicit EventSymbol(Look look)
        : m_look(std::move(look))
    {
        setFixedSize(16, fontMetrics().height());
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        paintSymbol(painter, m_look.symbol, rect(), Theme::current().of(m_look.tone).text);
    }

private:
    Look m_look;
};

QWidget *makeEventRow(const EventLine &line, int whoWidth)
{
    auto *row = new QWidget;
    auto *cells = new QHBoxLayout(row);
    cells->setContentsMargins({});
    cells->setSpacing(10);
    cells->addWidget(makeLabel(TextStyle::Muted, Texts::timeOfDay(line.at)), 0, Qt::AlignTop);
    cells->addWidget(new EventSymbol(line.look), 0, Qt::AlignTop);
    if (whoWidth > 0) {
        QLabel *who = makeLabel(TextStyle::Body);
        who->setFont(scaledFont(1, QFont::DemiBold));
        who->setText(who->fontMetrics().elidedText(line.who, Qt::ElideMiddle, whoWidth));
        who->setToolTip(plainToolTip(line.who));
        who->setFixedWidth(whoWidth);
        cells->addWidget(who, 0, Qt::AlignTop);
    }
    auto *words = new QVBoxLayout;
    cells->addLayout(words, 1);
    words->setSpacing(1);
    const QString repeats = line.repeats.at(line.at);
    words->addWidget(makeParagraph(TextStyle::Body,
                                   repeats.isEmpty() ? line.look.text : line.look.text + u" · "_s + repeats));
    if (!line.advice.isEmpty())
        words->addWidget(makeParagraph(TextStyle::Caption, line.advice));
    return row;
}

} // namespace

EventList::EventList(const Feed &feed, const QString &name)
    : m_feed(feed)
    , m_rows(new QVBoxLayout)
{
    setObjectName(name);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_notices);
    column->addLayout(m_rows);
    m_rows->setSpacing(7);
    m_nextRead.setSingleShot(true);
    connect(&m_nextRead, &QTimer::timeout, this, &EventList::read);
    connect(&feed, &Feed::sourceChanged, this, &EventList::startOver);
}

void EventList::follow(const TimelineQuery &query)
{
    if (std::exchange(m_query, query) != query)
        startOver();
}

void EventList::showEvent(QShowEvent * /*event*/)
{
    m_nextRead.start(0);
}

void EventList::startOver()
{
    ++m_reading;
    m_isReading = false;
    m_next.reset();
    m_notices->setLooks({});
    showLines({});
    m_nextRead.start(0);
}

void EventList::read()
{
    if (!isVisible() || std::exchange(m_isReading, true))
        return;
    m_feed.readTimeline(m_query, guarded(this, [this, reading = m_reading](const Result<TimelinePage> &page) {
                            if (reading != m_reading)
                                return;
                            m_isReading = false;
                            m_nextRead.start(rereadInterval);
                            const TimelineView view = TimelineView::of(m_query, page, m_feed.now());
                            m_next = page ? page->next : std::nullopt;
                            m_notices->setLooks(view.notices);
                            showLines(view.lines);
                            Q_EMIT loaded();
                        }));
}

void EventList::showLines(const QList<EventLine> &lines)
{
    if (std::exchange(m_lines, lines) == lines)
        return;
    while (const QLayoutItem *item = m_rows->itemAt(0))
        delete item->widget();

    const QFontMetrics metrics(scaledFont(1, QFont::DemiBold));
    int whoWidth = 0;
    for (const EventLine &line : m_query.key.uiKind.isEmpty() ? lines : QList<EventLine>())
        whoWidth =
            std::max(whoWidth, std::min(metrics.horizontalAdvance(line.who) + 4, 22 * metrics.height()));

    QString day;
    for (const EventLine &line : lines) {
        if (const QString own = Texts::day(line.at, m_feed.now()); std::exchange(day, own) != own) {
            QLabel *title = makeLabel(TextStyle::Caption, day);
            title->setFont(scaledFont(0.88, QFont::DemiBold));
            title->setContentsMargins(0, m_rows->isEmpty() ? 0 : 8, 0, 0);
            m_rows->addWidget(title);
            title->show();
        }
        QWidget *row = makeEventRow(line, whoWidth);
        m_rows->addWidget(row);
        row->show(); // At once, or a scrolled view would jump to the top meanwhile.
    }
}

} // namespace mimamori
