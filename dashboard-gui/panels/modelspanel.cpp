#include "panels/modelspanel.h"

#include "model/modelsview.h"
#include "model/phrases.h"

#include <QMenu>

namespace mimamori {

class ModelLine : public QWidget
{
public:
    ModelLine(const QString &label, Actions &actions)
    {
        QLabel *title = makeParagraph(TextStyle::Body, label);
        title->setFont(scaledFont(1, QFont::DemiBold));

        auto *top = new QHBoxLayout;
        top->setSpacing(10);
        top->addWidget(title, 1);
        top->addWidget(m_unload);
        auto *bottom = new QHBoxLayout;
        bottom->setSpacing(10);
        bottom->addWidget(m_state);
        bottom->addWidget(m_details, 1);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addLayout(top);
        column->addLayout(bottom);
        connect(m_unload, &QPushButton::clicked, this, [this, &actions] { actions.take(*m_offer); });
    }

    void present(const ModelRow &row, const Feed &feed)
    {
        m_state->setLook(row.state);
        QStringList details{row.size, row.share, joined(row.notes, u" · "_s), row.countdown.at(feed.now())};
        details.removeAll(QString());
        m_details->setText(details.join(u" · "_s));

        m_offer = feed.offers().unload(row.model);
        m_unload->setVisible(m_offer.has_value());
        if (m_offer)
            showOffer(m_unload, *m_offer);
    }

private:
    QLabel *m_details = makeParagraph(TextStyle::Caption);
    Pill *m_state = new Pill;
    QPushButton *m_unload = makeButton(u"unload"_s, {});
    std::optional<Offer> m_offer;
};

void fillWithReservations(QMenu *menu, const Feed &feed, Actions &actions)
{
    for (const Offer offer = feed.offers().reserveGpu(); const Offer::Choice &choice : offer.choices)
        menu->addAction(choice.label, &actions,
                        [&, choice] { actions.take(feed.offers().reserveGpu(), choice); });
}

ModelsPanel::ModelsPanel(const Feed &feed, Actions &actions)
    : m_feed(feed)
    , m_actions(actions)
{
    setObjectName(u"models"_s);
    auto *lengths = new QMenu(m_reserve);
    fillWithReservations(lengths, feed, actions);
    m_reserve->setMenu(lengths);
    m_reservation->addButton(m_release);
    for (const auto &[button, offerOf] :
         {std::pair(m_use, &Offers::useModel), {m_release, &Offers::releaseGpu}}) {
        connect(button, &QPushButton::clicked, this, [this, current = offerOf] {
            if (const auto offer = (m_feed.offers().*current)())
                m_actions.take(*offer);
        });
    }

    auto *heading = new QHBoxLayout;
    heading->setSpacing(6);
    heading->addWidget(makeLabel(TextStyle::Heading, Phrases::models()), 1);
    heading->addWidget(m_use);
    heading->addWidget(m_reserve);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 14);
    column->setSpacing(10);
    column->addLayout(heading);
    column->addWidget(m_reservation);
    column->addLayout(m_list);
    column->addWidget(m_cards);
    column->addWidget(m_notices);
    column->addStretch();
    m_list->setSpacing(10);
    connect(&feed, &Feed::changed, this, &ModelsPanel::refresh);
    connect(&feed, &Feed::aged, this, &ModelsPanel::refresh);
}

void ModelsPanel::refresh()
{
    const auto &overview = m_feed.overview();
    setVisible(overview && !overview->monitorOnly);
    QMap<QString, ModelLine *> former = std::exchange(m_lines, {});
    const ModelsView view = overview ? ModelsView::of(m_feed.scene()) : ModelsView();
    for (const ModelRow &row : view.rows) {
        ModelLine *line = former.take(row.label);
        if (!line) {
            line = new ModelLine(row.label, m_actions);
            m_list->insertWidget(static_cast<int>(m_lines.size()), line);
        }
        line->present(row, m_feed);
        m_lines.insert(row.label, line);
    }
    for (ModelLine *line : std::as_const(former)) {
        line->hide();
        line->deleteLater();
    }
    m_notices->setLooks(view.notices);
    m_reservation->setLook({Tone::Quiet, Symbol::Pause, view.reservation.at(m_feed.now())});
    m_cards->setText(view.cards.join(u'\n'));
    m_cards->setVisible(!view.cards.isEmpty());
    showOffers();
}

void ModelsPanel::showOffers()
{
    const Offers &offers = m_feed.offers();
    showOffer(m_reserve, offers.reserveGpu());
    if (const auto release = offers.releaseGpu())
        showOffer(m_release, *release);
    const auto use = offers.useModel();
    m_use->setVisible(use.has_value());
    if (use) {
        m_use->setAccessibleName(use->name);
        setBlocked(m_use, use->blockedReason);
    }
}

} // namespace mimamori
