#pragma once

#include "devices/qrcodeview.h"
#include "feed/feed.h"
#include "look/parts.h"
#include "model/invitationview.h"

#include <QTabBar>

namespace mimamori {

/// While the door is open: where a device is to go, or what stands in its way. It reads only while it is
/// shown.
class InvitationPanel : public Card
{
    Q_OBJECT

public:
    explicit InvitationPanel(const Feed &feed);

    /// The time left. An empty text hides the panel.
    void setDoor(const LiveText &door);

Q_SIGNALS:
    /// The servers listen on loopback, and the operator wants that changed.
    void networkWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void read();
    void refresh();
    void present();
    void copy();

    const Feed &m_feed;
    std::optional<Result<Invitation>> m_invitation;
    QList<Entrance> m_entrances;
    int m_reading = 0;
    QTimer m_recheck;
    QTimer m_copiedExpiry;
    QrCodeView *m_code = new QrCodeView;
    QTabBar *m_choice = makeTabs(u"entrances"_s);
    QLabel *m_instruction = makeParagraph(TextStyle::Body);
    Notice *m_obstacle = new Notice(u"obstacle"_s);
    QLabel *m_copyable = makeParagraph(TextStyle::Body);
    QPushButton *m_copy = makeButton(u"copy"_s, {});
    QLabel *m_timeLeft = makeParagraph(TextStyle::Muted);
    QPushButton *m_listen =
        makeButton(u"listen"_s, tr("Let devices on this network in"), ButtonKind::Primary);
};

} // namespace mimamori
