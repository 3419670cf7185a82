#pragma once

#include "feed/actions.h"
#include "look/parts.h"

namespace mimamori {

class ModelLine;

/// Ollama's models, with the Brain up or down.
class ModelsPanel : public Card
{
    Q_DECLARE_TR_FUNCTIONS(ModelsPanel)

public:
    ModelsPanel(const Feed &feed, Actions &actions);

private:
    void refresh();
    [[nodiscard]] Look noticeLook(const Overview &overview) const;

    const Feed &m_feed;
    Actions &m_actions;
    QVBoxLayout *m_list = new QVBoxLayout;
    QMap<QString, ModelLine *> m_lines;
    Notice *m_notice = new Notice(u"modelsNotice"_s);
};

} // namespace mimamori
