#pragma once

#include <QScrollArea>
#include <QTextEdit>

class QLabel;
class QVBoxLayout;

// The chat's widgets. They know nothing of Mimamori, and chat.qss styles them by their names.

/// Plain text that is as high as it needs to be. Unlike a QLabel, it also wraps an endless word.
class TextBlock : public QTextEdit
{
    Q_OBJECT

public:
    explicit TextBlock(const QString &name, const QString &text = {});

    void extend(const QString &piece);

protected:
    int m_maxLines = 0; ///< Beyond these it scrolls. Zero: no limit.

private:
    void fitHeight();
};

/// No wider than its text.
class Bubble : public TextBlock
{
    Q_OBJECT

public:
    explicit Bubble(const QString &name, const QString &text = {});

    /// The text begins with what is shown already, so a selection in that is kept.
    void growTo(const QString &text);

private:
    void fitWidth();

    qsizetype m_shownLength;
};

/// Enter submits, and Shift+Enter begins a line.
class Composer : public TextBlock
{
    Q_OBJECT

public:
    Composer();

Q_SIGNALS:
    void submitted();

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

/// Asks the person for something, and then says what became of it.
class Card : public QFrame
{
    Q_OBJECT

public:
    void showVerdict(const QString &verdict, bool isOpen);

protected:
    explicit Card(const QList<QWidget *> &request);

    [[nodiscard]] QWidget *controls() const { return m_controls; }

private:
    QWidget *m_controls;
    TextBlock *m_verdict;
};

class ApprovalCard : public Card
{
    Q_OBJECT

public:
    ApprovalCard(const QString &tool, const QString &input);

Q_SIGNALS:
    void decided(bool approves);
};

class QueryCard : public Card
{
    Q_OBJECT

public:
    QueryCard(const QString &question, const QStringList &choices);

Q_SIGNALS:
    /// Empty if the person gives no answer.
    void answered(const QString &answer);
};

/// A column that stays at its end while it grows, unless the reader has scrolled away.
class Transcript : public QScrollArea
{
    Q_OBJECT

public:
    Transcript();

    /// On one side, or else across the whole width.
    void insert(int place, QWidget *item, Qt::Alignment side = {});
    void remove(int place);
    [[nodiscard]] QWidget *item(int place) const { return m_items.at(place); }
    void followEnd();
    void clear();

private:
    QVBoxLayout *m_column = nullptr;
    QLabel *m_invitation = nullptr;
    QList<QWidget *> m_items;
    bool m_followsEnd = true;
};
