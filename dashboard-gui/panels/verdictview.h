#pragma once

#include "feed/feed.h"
#include "look/parts.h"

namespace mimamori {

/// The one sentence at the top, and its age.
class VerdictView : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(VerdictView)

public:
    explicit VerdictView(const Feed &feed);

    /// On the first day, what is missing is the next step, and no alarm.
    void setWelcoming(bool isWelcoming);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    const Feed &m_feed;
    Look m_look;
    bool m_isWelcoming = false;
    QLabel *m_title = makeParagraph(TextStyle::Title);
    QLabel *m_age = makeParagraph(TextStyle::Muted);
};

} // namespace mimamori
