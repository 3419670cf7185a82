#include "devices/invitationpanel.h"

#include "desktop/places.h"
#include "feed/source.h"
#include "model/devicesview.h"
#include "platform/callbacks.h"
#include "protocol/causes/devices.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mimamori {

InvitationPanel::InvitationPanel(const Feed &feed)
    : m_feed(feed)
{
    setObjectName(u"invitation"_s);
    m_copyable->setObjectName(u"copyable"_s);
    m_copyable->setProperty("command", true);

    auto *copyable = new QHBoxLayout;
    copyable->setSpacing(8);
    copyable->addWidget(m_copyable, 1);
    copyable->addWidget(m_copy, 0, Qt::AlignTop);
    auto *words = new QVBoxLayout;
    words->setSpacing(12);
    words->addWidget(m_choice, 0, Qt::AlignLeft);
    words->addWidget(m_instruction);
    words->addWidget(m_obstacle);
    words->addWidget(m_listen, 0, Qt::AlignLeft);
    words->addLayout(copyable);
    words->addWidget(m_timeLeft);
    words->addStretch();
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(16, 12, 16, 12);
    row->setSpacing(18);
    row->addWidget(m_code, 0, Qt::AlignTop);
    row->addLayout(words, 1);
    hide();

    m_recheck.setSingleShot(true);
    m_copiedExpiry.setSingleShot(true);
    m_copiedExpiry.callOnTimeout(this, &InvitationPanel::present);
    m_recheck.callOnTimeout(this, &InvitationPanel::read);
    connect(m_choice, &QTabBar::currentChanged, this, &InvitationPanel::present);
    connect(m_copy, &QPushButton::clicked, this, &InvitationPanel::copy);
    connect(m_listen, &QPushButton::clicked, this, &InvitationPanel::networkWanted);
    connect(&feed, &Feed::changed, this, &InvitationPanel::refresh);
}

void InvitationPanel::setDoor(const LiveText &door)
{
    m_timeLeft->setText(door.at(m_feed.now()));
    if (isHidden() == door.text.isEmpty())
        return;
    // The address may be another by the next time.
    ++m_reading;
    m_invitation.reset();
    m_entrances.clear();
    m_choice->setCurrentIndex(0);
    present();
    setHidden(door.text.isEmpty());
}

void InvitationPanel::showEvent(QShowEvent * /*event*/)
{
    m_recheck.start(0);
}

void InvitationPanel::read()
{
    if (!isVisible() || !m_feed.source())
        return;
    m_feed.source()->controller->readInvitation(
        guarded(this, [this, reading = ++m_reading](const Result<Invitation> &invitation) {
            if (reading != m_reading)
                return;
            if (!invitation || !invitation->obstacle.isEmpty())
                m_recheck.start(InvitationView::recheckInterval);
            m_invitation = invitation;
            refresh();
        }));
}

void InvitationPanel::refresh()
{
    if (!isVisible() || !m_invitation || !m_feed.source())
        return;
    const QList<Entrance> entrances = InvitationView::of(
        *m_invitation, {.isBrainUp = m_feed.status() != nullptr, .isWebUp = m_feed.source()->isWebUp()});
    if (std::exchange(m_entrances, entrances) == entrances)
        return;
    while (m_choice->count() < entrances.size())
        m_choice->addTab(entrances.at(m_choice->count()).label);
    present();
}

void InvitationPanel::present()
{
    const Entrance entrance =
        m_entrances.value(m_choice->currentIndex(), {.instruction = DevicePhrases::findingAddress()});
    m_choice->setVisible(!m_entrances.isEmpty());
    m_code->setText(entrance.address);
    const auto here = m_choice->currentIndex() > 0 ? Places::page(m_feed) : Places::chat(m_feed);
    const bool isOnlyHere = m_invitation && *m_invitation
                            && (*m_invitation)->obstacle.involvesAnyOf({&causes::listensOnLoopback})
                            && !entrance.obstacle.text.isEmpty() && Places::chat(m_feed) && here;
    m_instruction->setText(
        isOnlyHere ? tr("So far only this computer can join, at %1. A phone needs the Brain to listen on "
                        "your network, without encryption, so do that only at home.")
                         .arg(here->toString())
                   : entrance.instruction);
    m_instruction->setVisible(!m_instruction->text().isEmpty());
    m_obstacle->setLook(isOnlyHere ? Look() : entrance.obstacle);
    m_listen->setVisible(isOnlyHere);
    const bool hasSteps = !entrance.steps.isEmpty();
    m_copyable->setFont(fixedFont(hasSteps ? 0.9 : 1.15));
    m_copyable->setText(hasSteps ? entrance.steps : entrance.address);
    m_copyable->setVisible(!m_copyable->text().isEmpty());
    m_copy->setVisible(!m_copyable->text().isEmpty());
    m_copy->setText(DevicePhrases::copy());
}

void InvitationPanel::copy()
{
    QGuiApplication::clipboard()->setText(m_copyable->text());
    m_copy->setText(DevicePhrases::copied());
    m_copiedExpiry.start(2s);
}

} // namespace mimamori
