#include "dialogs/confirmation.h"

#include "model/actiontexts.h"
#include "model/phrases.h"
#include "platform/callbacks.h"

namespace mimamori {

Confirmation::Confirmation(Offer offer, Feed &feed, QWidget *parent)
    : QDialog(parent)
    , m_offer(std::move(offer))
    , m_feed(feed)
    , m_confirm(makeButton(u"confirm"_s, m_offer.label,
                           m_offer.isHarmless ? ButtonKind::Primary : ButtonKind::Danger))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_offer.question);
    for (const Offer::Choice &choice : std::as_const(m_offer.choices))
        m_choice->addItem(choice.label);
    m_choice->setAccessibleName(m_offer.choiceTitle);
    m_effects->setMinimumWidth(fontMetrics().height() * 26);
    QPushButton *cancel = makeButton(u"cancel"_s, Phrases::cancel());

    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_confirm);
    auto *column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(12);
    column->addWidget(makeParagraph(TextStyle::Heading, m_offer.question));
    column->addWidget(m_choice);
    column->addWidget(m_effects);
    column->addWidget(m_refusal);
    column->addWidget(m_lapse);
    column->addWidget(makeParagraph(TextStyle::Muted, m_offer.advice));
    column->addLayout(buttons);
    m_choice->setVisible(m_choice->count() > 1);
    cancel->setDefault(true);
    cancel->setFocus();

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_confirm, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &Confirmation::beginAnew);
    connect(&feed, &Feed::changed, this, &Confirmation::checkReason);
    connect(&feed, &Feed::aged, this, [this] {
        if (m_rehearsalsUnderWay == 0)
            rehearse();
    });
    // What was asked about one Brain must never be done to another.
    connect(&feed, &Feed::sourceChanged, this, &QDialog::reject);
    beginAnew();
}

void Confirmation::beginAnew()
{
    m_confirm->setEnabled(false);
    m_refusal->setLook({});
    m_effects->setText(Phrases::rehearsing());
    rehearse();
}

void Confirmation::rehearse()
{
    ++m_rehearsalsUnderWay;
    m_feed.performEach(
        chosen(), true,
        guarded(this,
                [this, asked = chosen()](const ActionOutcome &outcome, const std::optional<Error> &failure) {
                    --m_rehearsalsUnderWay;
                    if (chosen() == asked)
                        present(failure && !outcome.changed() ? Result<ActionOutcome>(*failure) : outcome);
                }));
}

void Confirmation::checkReason()
{
    if (m_offer.lapse && m_feed.status())
        m_lapse->setLook({Tone::Late, Symbol::Triangle, m_offer.lapse(*m_feed.status())});
}

void Confirmation::present(const Result<ActionOutcome> &outcome)
{
    const bool wouldChange = outcome && outcome->changed();
    m_effects->setText(outcome ? ActionTexts::preview(*outcome).join(u'\n') : tr("This cannot be done now."));
    m_refusal->setLook(wouldChange ? Look() : ActionTexts::report(outcome));
    m_confirm->setEnabled(wouldChange);
}

} // namespace mimamori
