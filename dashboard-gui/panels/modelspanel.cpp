#include "panels/modelspanel.h"

#include "model/modelsview.h"
#include "model/phrases.h"

#include <QProgressBar>

namespace mimamori {

class ModelLine : public QWidget
{
public:
    ModelLine(const QString &label, Actions &actions)
    {
        QLabel *title = makeParagraph(TextStyle::Body, label);
        title->setFont(scaledFont(1, QFont::DemiBold));

        m_bar->setAccessibleName(ModelsPanel::tr("Share on the GPU"));
        m_bar->setTextVisible(false);
        m_bar->setFixedSize(72, 6);

        auto *grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(3);
        grid->setHorizontalSpacing(10);
        grid->addWidget(title, 0, 0);
        grid->addWidget(m_state, 0, 1);
        grid->addWidget(m_unload, 0, 2);
        auto *facts = new QHBoxLayout;
        facts->setSpacing(8);
        facts->addWidget(m_details, 1);
        facts->addWidget(m_share);
        facts->addWidget(m_bar);
        grid->addLayout(facts, 1, 0, 1, 3);
        grid->setColumnStretch(0, 1);
        connect(m_unload, &QPushButton::clicked, this, [this, &actions] { actions.take(*m_offer); });
    }

    void present(const ModelRow &row, const Feed &feed)
    {
        m_state->setLook(row.state);
        QStringList details{row.size, joined(row.notes, u" · "_s), row.countdown.at(feed.now())};
        details.removeAll(QString());
        m_details->setText(details.join(u" · "_s));

        m_share->setText(row.share);
        m_bar->setVisible(row.gpuPercent.has_value());
        m_bar->setValue(row.gpuPercent.value_or(0));

        m_offer = feed.offers().unload(row.model);
        m_unload->setVisible(m_offer.has_value());
        if (m_offer)
            showOffer(m_unload, *m_offer);
    }

private:
    QLabel *m_details = makeParagraph(TextStyle::Caption);
    QLabel *m_share = makeLabel(TextStyle::Caption);
    QProgressBar *m_bar = new QProgressBar;
    Pill *m_state = new Pill;
    QPushButton *m_unload = makeButton(u"unload"_s, {});
    std::optional<Offer> m_offer;
};

ModelsPanel::ModelsPanel(const Feed &feed, Actions &actions)
    : m_feed(feed)
    , m_actions(actions)
{
    setObjectName(u"models"_s);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 17, 16, 14);
    column->setSpacing(14);
    column->addWidget(makeLabel(TextStyle::Heading, Phrases::models()));
    column->addLayout(m_list);
    column->addWidget(m_notices);
    column->addStretch();
    m_list->setSpacing(8);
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
}

} // namespace mimamori
