#pragma once

#include "devices/devicelines.h"
#include "devices/devicesection.h"
#include "devices/invitationpanel.h"
#include "feed/devicefeed.h"

namespace mimamori {

/// The Devices view: those that wait, the way in while the door is open, and those that have joined.
class DevicesPanel : public QWidget
{
    Q_OBJECT

public:
    DevicesPanel(const Feed &feed, Actions &actions);

Q_SIGNALS:
    /// For the view's tab, also while the view is hidden. Empty if no device waits.
    void waitingCountChanged(const QString &text);
    void networkWanted();

private:
    void refresh();

    const Feed &m_feed;
    DeviceFeed m_devices;
    DevicesView m_view;
    QLabel *m_intro = makeParagraph(TextStyle::Muted, DevicePhrases::intro());
    QPushButton *m_add = makeButton(u"addDevice"_s, {}, ButtonKind::Primary);
    QPushButton *m_extend = makeButton(u"extend"_s, {});
    Notice *m_fault = new Notice(u"devicesFault"_s);
    InvitationPanel *m_invitation;
    DeviceSection<WaitingLine> *m_waiting;
    DeviceSection<JoinedLine> *m_joined;
    Card *m_emptyCard = new Card;
    EmptyView *m_empty = new EmptyView;
    QScrollArea *m_scroller = new QScrollArea;
};

} // namespace mimamori
