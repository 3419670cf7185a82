#include "parts.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>
#include <QtMath>

#include <utility>

using namespace Qt::StringLiterals;

TextBlock::TextBlock(const QString &name, const QString &text)
{
    setObjectName(name);
    setReadOnly(true);
    setAcceptRichText(false);
    setFocusPolicy(Qt::ClickFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &TextBlock::fitHeight);
    setPlainText(text);
}

void TextBlock::extend(const QString &piece)
{
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.insertText(piece);
}

void TextBlock::fitHeight()
{
    const int needed = qCeil(document()->size().height());
    const int shown = m_maxLines > 0 ? std::min(needed, m_maxLines * fontMetrics().lineSpacing()) : needed;
    setFixedHeight(shown + contentsMargins().top() + contentsMargins().bottom());
}

Bubble::Bubble(const QString &name, const QString &text)
    : TextBlock(name, text)
    , m_shownLength(text.size())
{
    setPlaceholderText(u"…"_s);
    connect(this, &QTextEdit::textChanged, this, &Bubble::fitWidth);
    fitWidth();
}

void Bubble::growTo(const QString &text)
{
    extend(text.sliced(std::exchange(m_shownLength, text.size())));
}

void Bubble::fitWidth()
{
    constexpr int longText = 400; // Not worth measuring anew at each piece.
    constexpr int padding = 32;
    const bool isLong = document()->characterCount() > longText;
    const QString text = isLong || document()->isEmpty() ? placeholderText() : toPlainText();
    setMaximumWidth(isLong ? QWIDGETSIZE_MAX
                           : fontMetrics().size(Qt::TextExpandTabs, text).width() + padding);
}

Composer::Composer()
    : TextBlock(u"message"_s)
{
    m_maxLines = 6;
    setReadOnly(false);
    setFocusPolicy(Qt::StrongFocus);
    setTabChangesFocus(true);
    setPlaceholderText(tr("Message"));
    setAccessibleName(placeholderText());
}

void Composer::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // Some input methods let the Enter that ends a conversion through.
    const bool isComposing = !textCursor().block().layout()->preeditAreaText().isEmpty();
    if (!isEnter || event->modifiers().testFlag(Qt::ShiftModifier))
        TextBlock::keyPressEvent(event);
    else if (!isComposing)
        Q_EMIT submitted();
}

Card::Card(const QList<QWidget *> &request)
    : m_controls(new QWidget)
    , m_verdict(new TextBlock(u"verdict"_s))
{
    auto *column = new QVBoxLayout(this);
    for (QWidget *part : request)
        column->addWidget(part);
    column->addWidget(m_controls);
    column->addWidget(m_verdict);
}

void Card::showVerdict(const QString &verdict, bool isOpen)
{
    m_controls->setVisible(isOpen);
    m_verdict->setPlainText(verdict);
    m_verdict->setVisible(!verdict.isEmpty());
}

ApprovalCard::ApprovalCard(const QString &tool, const QString &input)
    : Card(
          {new TextBlock(u"request"_s, tr("Run the tool “%1”?").arg(tool)), new TextBlock(u"input"_s, input)})
{
    auto *row = new QHBoxLayout(controls());
    row->setContentsMargins({});
    for (const bool approves : {false, true}) {
        auto *button = new QPushButton(approves ? tr("Approve") : tr("Refuse"));
        button->setObjectName(approves ? u"approve"_s : u"refuse"_s);
        connect(button, &QPushButton::clicked, this, [this, approves] { Q_EMIT decided(approves); });
        row->addWidget(button);
    }
}

QueryCard::QueryCard(const QString &question, const QStringList &choices)
    : Card({new TextBlock(u"request"_s, question)})
{
    auto *column = new QVBoxLayout(controls());
    column->setContentsMargins({});
    for (const QString &choice : choices) {
        auto *button = new QPushButton(QString(choice).replace(u'&', u"&&"_s));
        button->setObjectName(u"choice"_s);
        // A long choice must not widen the transcript.
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setToolTip(Qt::convertFromPlainText(choice, Qt::WhiteSpaceNormal));
        connect(button, &QPushButton::clicked, this, [this, choice] { Q_EMIT answered(choice); });
        column->addWidget(button);
    }

    auto *field = new QLineEdit;
    field->setPlaceholderText(tr("Your own answer"));
    field->setAccessibleName(field->placeholderText());
    auto *skip = new QPushButton(tr("Skip"));
    skip->setObjectName(u"skip"_s);
    auto *respond = new QPushButton(tr("Answer"));
    respond->setObjectName(u"respond"_s);
    respond->setEnabled(false);
    connect(field, &QLineEdit::textChanged, respond,
            [respond](const QString &text) { respond->setEnabled(!text.trimmed().isEmpty()); });
    connect(field, &QLineEdit::returnPressed, respond, &QPushButton::click);
    connect(respond, &QPushButton::clicked, this, [this, field] { Q_EMIT answered(field->text()); });
    connect(skip, &QPushButton::clicked, this, [this] { Q_EMIT answered({}); });

    auto *row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(respond);
    row->addWidget(skip);
    column->addLayout(row);
}

Transcript::Transcript()
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QScrollBar *bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this,
            [this, bar](int value) { m_followsEnd = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this] {
        if (m_followsEnd)
            followEnd();
    });
    clear();
}

void Transcript::insert(int place, QWidget *item, Qt::Alignment side)
{
    constexpr int indent = 48;
    auto *line = new QWidget;
    auto *row =
        new QBoxLayout(side == Qt::AlignRight ? QBoxLayout::RightToLeft : QBoxLayout::LeftToRight, line);
    row->setContentsMargins({});
    row->addWidget(item, 1);
    if (side)
        row->addSpacerItem(new QSpacerItem(indent, 0, QSizePolicy::MinimumExpanding, QSizePolicy::Minimum));
    m_column->insertWidget(m_column->indexOf(m_invitation) + 1 + place, line);
    m_items.insert(place, item);
    m_invitation->hide();
}

void Transcript::remove(int place)
{
    delete m_items.takeAt(place)->parentWidget();
}

void Transcript::followEnd()
{
    m_followsEnd = true;
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void Transcript::clear()
{
    auto *page = new QWidget;
    page->setObjectName(u"page"_s);
    m_invitation = new QLabel(tr("Ask anything."));
    m_invitation->setObjectName(u"empty"_s);
    m_column = new QVBoxLayout(page);
    m_column->setContentsMargins(16, 16, 16, 16);
    m_column->setSpacing(10);
    m_column->addWidget(m_invitation, 1, Qt::AlignHCenter | Qt::AlignBottom);
    m_column->addStretch(1);
    m_items.clear();
    setWidget(page);
}
