#pragma once

#include "feed/actions.h"
#include "panels/connectionswitcher.h"

namespace mimamori {

/// What stands between the verdict and the panels: trouble with the connection, and recovery warnings.
class Banners : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(Banners)

public:
    Banners(const Feed &feed, Actions &actions, ConnectionSwitcher &switcher);

private:
    void refresh();
    [[nodiscard]] Look connectionLook() const;
    void showWarnings(const QList<Warning> &warnings);

    const Feed &m_feed;
    Actions &m_actions;
    ConnectionSwitcher &m_switcher;
    Notice *m_connection = new Notice(u"connectionNotice"_s);
    QPushButton *m_edit = makeButton(u"editConnection"_s, ConnectionSwitcher::tr("Edit the connection…"));
    QList<Warning> m_warnings;
    QList<Notice *> m_warningNotices;
};

} // namespace mimamori
