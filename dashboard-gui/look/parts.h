#pragma once

#include "look/shapes.h"
#include "model/offers.h"
#include "model/uilist.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>

namespace mimamori {

// What the window is put together from. Whatever text these are given is shown as it is, never as markup.

enum class TextStyle { Body, Muted, Caption, Heading, Title };
enum class ButtonKind { Plain, Primary, Danger };

[[nodiscard]] QLabel *makeLabel(TextStyle style, const QString &text = {});
[[nodiscard]] QLabel *makeParagraph(TextStyle style, const QString &text = {});
[[nodiscard]] QPushButton *makeButton(const QString &name, const QString &text,
                                      ButtonKind kind = ButtonKind::Plain);
/// What makeButton() does, for a button of another class.
void dressButton(QPushButton *button, const QString &name, ButtonKind kind);
/// A count or a word on a small tint.
[[nodiscard]] QLabel *makeBadge(const QString &text = {});
[[nodiscard]] QTabBar *makeTabs(const QString &name);
/// Disables it and says why; an empty reason enables it.
void setBlocked(QWidget *widget, const QString &reason);
void setBlocked(QAction *action, const QString &reason);
void showOffer(QPushButton *button, const Offer &offer);
/// Qt takes a tooltip for markup if it looks like markup, and an ampersand in a menu for a shortcut.
[[nodiscard]] QString plainToolTip(const QString &text);
[[nodiscard]] QString plainMenuText(const QString &text);

/// Fills the frame with the layout, which scrolls if it is too long.
QScrollArea *fillWithScroller(QFrame *frame, QLayout *content);

class Card : public QFrame
{
public:
    Card() { setProperty("card", true); }
};

/// With a line between the widgets of its layout.
class RuledCard : public Card
{
protected:
    void paintEvent(QPaintEvent *event) override;
};

/// A check box with the page's tick, ticked at first.
class Tick : public QCheckBox
{
public:
    Tick(const QString &name, const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// A state's shape and word on its tint.
class Pill : public QLabel
{
public:
    Pill();
    [[nodiscard]] const Look &look() const { return m_look; }
    void setLook(const Look &look);
    QSize sizeHint() const override { return pillSize(m_look.text); }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Look m_look;
};

/// A tinted message, with room for buttons. Of several lines, the first is its heading. It is hidden while it
/// has no text.
class Notice : public QWidget
{
public:
    explicit Notice(const QString &name);

    [[nodiscard]] const Look &look() const { return m_look; }
    void setLook(const Look &look);
    void addButton(QPushButton *button);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Look m_look;
    QLabel *m_heading = makeParagraph(TextStyle::Body);
    QLabel *m_text;
};

/// Any number of notices, one below the other. It is hidden while there are none.
class Notices : public QWidget
{
public:
    explicit Notices(const QString &name);

    void setLooks(const QList<Look> &looks);

private:
    QList<Notice *> m_notices;
};

/// A large, quiet symbol, above the words of an empty state.
class Emblem : public QWidget
{
public:
    Emblem() { setFixedHeight(64); }
    void setSymbol(Symbol symbol);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Symbol m_symbol = Symbol::Info;
};

/// What stands in place of a list that has no rows.
class EmptyView : public QWidget
{
public:
    EmptyView();
    void setState(const EmptyState &state);

private:
    Emblem *m_emblem = new Emblem;
    QLabel *m_title = makeParagraph(TextStyle::Heading);
    QLabel *m_advice = makeParagraph(TextStyle::Muted);
    QLabel *m_command = makeLabel(TextStyle::Body);
};

/// A combo box with the page's chevron.
class Chooser : public QComboBox
{
public:
    QSize sizeHint() const override { return QComboBox::sizeHint() + QSize(16, 0); }
    /// Keeps what is chosen, if that is still among them.
    void offer(const QStringList &choices);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace mimamori
