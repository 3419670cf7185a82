#include "devices/devicespanel.h"

namespace mimamori {

DevicesPanel::DevicesPanel(const Feed &feed, Actions &actions)
    : m_feed(feed)
    , m_devices(feed)
    , m_invitation(new InvitationPanel(feed))
    , m_waiting(new DeviceSection<WaitingLine>(DevicePhrases::waiting(), actions))
    , m_joined(new DeviceSection<JoinedLine>(DevicePhrases::joined(), actions))
{
    auto *top = new QHBoxLayout;
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(top);
    column->addWidget(m_scroller, 1);
    m_intro->setIndent(4);
    top->addWidget(m_intro, 1);
    for (QPushButton *button : {m_add, m_extend}) {
        top->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, &actions] { actions.take(*m_view.add); });
    }

    auto *content = new QWidget;
    content->setObjectName(u"content"_s);
    auto *parts = new QVBoxLayout(content);
    parts->setContentsMargins({});
    parts->setSpacing(14);
    for (QWidget *part : std::initializer_list<QWidget *>{m_fault, m_waiting, m_invitation, m_joined})
        parts->addWidget(part);
    (new QVBoxLayout(m_emptyCard))->addWidget(m_empty);
    parts->addWidget(m_emptyCard, 1);
    parts->addStretch();
    m_scroller->setAccessibleName(DevicePhrases::devices());
    m_scroller->setWidgetResizable(true);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setWidget(content);

    connect(m_invitation, &InvitationPanel::networkWanted, this, &DevicesPanel::networkWanted);
    connect(&m_devices, &DeviceFeed::changed, this, &DevicesPanel::refresh);
    refresh();
}

void DevicesPanel::refresh()
{
    const DevicesView former = std::exchange(m_view, m_devices.view());
    const bool isPrimary = m_view.add && m_view.add->isPrimary;
    if (m_add->hasFocus() && !isPrimary)
        m_scroller->setFocus();
    m_intro->setVisible(m_view.add.has_value());
    m_add->setVisible(isPrimary);
    m_extend->setVisible(m_view.add && !isPrimary);
    if (m_view.add)
        showOffer(isPrimary ? m_add : m_extend, *m_view.add);
    m_fault->setLook(m_view.fault);
    m_invitation->setDoor(m_view.door);
    m_waiting->present(m_view.waiting, m_feed.now());
    m_joined->present(m_view.joined, m_feed.now());
    m_joined->setEnabled(m_feed.isCurrent());
    m_empty->setState(m_view.empty);
    m_emptyCard->setVisible(!m_view.empty.title.isEmpty());
    if (former.door.text.isEmpty() && !m_view.door.text.isEmpty())
        QTimer::singleShot(0, this, [this] { m_scroller->ensureWidgetVisible(m_invitation, 0, 0); });
    if (former.waitingCount != m_view.waitingCount)
        Q_EMIT waitingCountChanged(m_view.waitingCount);
}

} // namespace mimamori
