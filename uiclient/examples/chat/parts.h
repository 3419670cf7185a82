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

private:
    void fitWidth();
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

class ApprovalCard : public QFrame
{
    Q_OBJECT

public:
    ApprovalCard(const QString &tool, const QString &input);

    [[nodiscard]] bool isOpen() const { return !m_choices->isHidden(); }
    /// Puts this in the place of the buttons.
    void settle(const QString &verdict);

Q_SIGNALS:
    void decided(bool approves);

private:
    QWidget *m_choices;
    TextBlock *m_verdict;
};

/// A column that stays at its end while it grows, unless the reader has scrolled away.
class Transcript : public QScrollArea
{
    Q_OBJECT

public:
    Transcript();

    /// On one side, or else across the whole width.
    void add(QWidget *item, Qt::Alignment side = {});
    void remove(QWidget *item);
    void followEnd();
    void clear();

private:
    QVBoxLayout *m_column = nullptr;
    QLabel *m_invitation = nullptr;
    bool m_followsEnd = true;
};
