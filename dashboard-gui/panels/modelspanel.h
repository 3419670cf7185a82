#pragma once

#include "feed/actions.h"
#include "look/parts.h"

namespace mimamori {

class ModelLine;

/// An entry for each length of time that the GPU can be kept free.
void fillWithReservations(QMenu *menu, const Feed &feed, Actions &actions);

/// Draws a ModelsView.
class ModelsPanel : public Card
{
    Q_DECLARE_TR_FUNCTIONS(ModelsPanel)

public:
    ModelsPanel(const Feed &feed, Actions &actions);

private:
    void refresh();
    void showOffers();

    const Feed &m_feed;
    Actions &m_actions;
    QVBoxLayout *m_list = new QVBoxLayout;
    QMap<QString, ModelLine *> m_lines;
    QPushButton *m_use = makeButton(u"useModel"_s, tr("Change…"));
    QPushButton *m_reserve = makeButton(u"reserve"_s, {});
    Notice *m_reservation = new Notice(u"reservation"_s);
    QPushButton *m_release = makeButton(u"release"_s, {});
    QLabel *m_cards = makeParagraph(TextStyle::Caption);
    Notices *m_notices = new Notices(u"modelsNotices"_s);
};

} // namespace mimamori
