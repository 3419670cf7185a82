#pragma once

#include "feed/actions.h"
#include "look/parts.h"

namespace mimamori {

/// What the service manager says of the Brain, and what the Brain adds while it answers.
class BrainPanel : public Card
{
    Q_DECLARE_TR_FUNCTIONS(BrainPanel)

public:
    BrainPanel(const Feed &feed, Actions &actions);

    [[nodiscard]] static QString readinessText(Readiness readiness);

private:
    void refresh();
    void showFacts(const Status &status);
    [[nodiscard]] Look serviceLook(const Overview &overview) const;
    [[nodiscard]] Look statusLook(const Status &status) const;
    [[nodiscard]] static QString explainFailure(const ServiceStatus &service);

    const Feed &m_feed;
    Pill *m_state = new Pill;
    QPushButton *m_start = makeButton(u"start"_s, tr("Start"), ButtonKind::Primary);
    QPushButton *m_stop = makeButton(u"stop"_s, tr("Stop"));
    QWidget *m_facts = new QWidget;
    QLabel *m_readiness = makeLabel(TextStyle::Body);
    QLabel *m_uptime = makeLabel(TextStyle::Body);
    QLabel *m_commit = makeLabel(TextStyle::Body);
    QLabel *m_sessions = makeLabel(TextStyle::Body);
    QLabel *m_answers = makeLabel(TextStyle::Body);
    Notice *m_notice = new Notice(u"brainNotice"_s);
    Notice *m_statusNotice = new Notice(u"statusNotice"_s);
};

} // namespace mimamori
