#pragma once

#include "feed/feed.h"
#include "look/parts.h"

#include <QDialog>

namespace mimamori {

struct Question
{
    struct Choice
    {
        QString label;
        Action action;
    };

    QString title;
    QString advice;
    QString verb;          ///< On the confirming button.
    QList<Choice> choices; ///< With more than one, the operator picks the target to replace.
};

/// Asks before an action, with what its dry run says would happen. It deletes itself.
class Confirmation : public QDialog
{
    Q_OBJECT

public:
    Confirmation(Question question, Feed &feed, QWidget *parent);

    [[nodiscard]] Action chosen() const { return m_question.choices.at(m_choice->currentIndex()).action; }
    [[nodiscard]] static QString nothingToDo();

private:
    void rehearse();
    void present(const Result<ActionOutcome> &outcome);

    Question m_question;
    Feed &m_feed;
    Chooser *m_choice = new Chooser;
    QLabel *m_effects = makeParagraph(TextStyle::Body);
    Notice *m_refusal = new Notice(u"refusal"_s);
    QPushButton *m_confirm;
};

} // namespace mimamori
