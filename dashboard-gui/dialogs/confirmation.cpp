#include "dialogs/confirmation.h"

#include "model/phrases.h"
#include "model/texts.h"
#include "protocol/text.h"

#include <QPointer>

namespace mimamori {

Confirmation::Confirmation(Question question, Feed &feed, QWidget *parent)
    : QDialog(parent)
    , m_question(std::move(question))
    , m_feed(feed)
    , m_confirm(makeButton(u"confirm"_s, m_question.verb, ButtonKind::Danger))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_question.title);
    for (const Question::Choice &choice : std::as_const(m_question.choices))
        m_choice->addItem(escapeControls(choice.label));
    m_choice->setAccessibleName(Phrases::replaceWhich());
    m_effects->setMinimumWidth(fontMetrics().height() * 24);
    QPushButton *cancel = makeButton(u"cancel"_s, tr("Cancel"));

    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_confirm);
    auto *column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(12);
    column->addWidget(makeLabel(TextStyle::Heading, m_question.title));
    column->addWidget(m_choice);
    column->addWidget(m_effects);
    column->addWidget(m_refusal);
    column->addWidget(makeParagraph(TextStyle::Muted, m_question.advice));
    column->addLayout(buttons);
    m_choice->setVisible(m_choice->count() > 1);
    cancel->setDefault(true);
    cancel->setFocus();

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_confirm, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &Confirmation::rehearse);
    // What was asked about one Brain must never be done to another.
    connect(&feed, &Feed::sourceChanged, this, &QDialog::reject);
    rehearse();
}

QString Confirmation::nothingToDo()
{
    return Phrases::nothingToDo();
}

void Confirmation::rehearse()
{
    m_confirm->setEnabled(false);
    m_refusal->setLook({});
    m_effects->setText(Phrases::rehearsing());
    Action action = chosen();
    action.dryRun = true;
    m_feed.perform(action, [self = QPointer(this), asked = chosen()](const Result<ActionOutcome> &outcome) {
        if (self && self->chosen() == asked)
            self->present(outcome);
    });
}

void Confirmation::present(const Result<ActionOutcome> &outcome)
{
    if (!outcome) {
        m_effects->setText(tr("This cannot be done now."));
        return m_refusal->setLook({Tone::Bad, Symbol::Cross, Texts::of(outcome.error())});
    }
    QStringList sentences = Texts::planned(*outcome);
    for (QString &sentence : sentences)
        sentence = escapeControls(sentence);
    m_effects->setText(outcome->changed() ? sentences.join(u'\n') : nothingToDo());
    m_confirm->setEnabled(outcome->changed());
}

} // namespace mimamori
