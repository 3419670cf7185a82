#pragma once

#include "feed/actions.h"
#include "look/parts.h"

namespace mimamori {

class ModelLine;

/// Draws a ModelsView.
class ModelsPanel : public Card
{
    Q_DECLARE_TR_FUNCTIONS(ModelsPanel)

public:
    ModelsPanel(const Feed &feed, Actions &actions);

private:
    void refresh();

    const Feed &m_feed;
    Actions &m_actions;
    QVBoxLayout *m_list = new QVBoxLayout;
    QMap<QString, ModelLine *> m_lines;
    Notices *m_notices = new Notices(u"modelsNotices"_s);
};

} // namespace mimamori
