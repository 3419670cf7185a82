#include "parts.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>
#include <QtMath>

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
{
    setPlaceholderText(u"…"_s);
    connect(this, &QTextEdit::textChanged, this, &Bubble::fitWidth);
    fitWidth();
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

ApprovalCard::ApprovalCard(const QString &tool, const QString &input)
    : m_choices(new QWidget)
    , m_verdict(new TextBlock(u"verdict"_s))
{
    auto *row = new QHBoxLayout(m_choices);
    row->setContentsMargins({});
    for (const bool approves : {false, true}) {
        auto *button = new QPushButton(approves ? tr("Approve") : tr("Refuse"));
        button->setObjectName(approves ? u"approve"_s : u"refuse"_s);
        connect(button, &QPushButton::clicked, this, [this, approves] {
            settle(u"…"_s);
            Q_EMIT decided(approves);
        });
        row->addWidget(button);
    }
    auto *column = new QVBoxLayout(this);
    column->addWidget(new TextBlock(u"request"_s, tr("Run the tool “%1”?").arg(tool)));
    column->addWidget(new TextBlock(u"input"_s, input));
    column->addWidget(m_choices);
    column->addWidget(m_verdict);
    m_verdict->hide();
}

void ApprovalCard::settle(const QString &verdict)
{
    m_choices->hide();
    m_verdict->setPlainText(verdict);
    m_verdict->show();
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

void Transcript::add(QWidget *item, Qt::Alignment side)
{
    constexpr int indent = 48;
    auto *line = new QWidget;
    auto *row =
        new QBoxLayout(side == Qt::AlignRight ? QBoxLayout::RightToLeft : QBoxLayout::LeftToRight, line);
    row->setContentsMargins({});
    row->addWidget(item, 1);
    if (side)
        row->addSpacerItem(new QSpacerItem(indent, 0, QSizePolicy::MinimumExpanding, QSizePolicy::Minimum));
    m_column->insertWidget(m_column->count() - 1, line);
    m_invitation->hide();
}

void Transcript::remove(QWidget *item)
{
    delete item->parentWidget();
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
    setWidget(page);
}
