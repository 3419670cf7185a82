#include "desktop/tray.h"

#include "look/parts.h"
#include "model/braintexts.h"
#include "model/modeltexts.h"
#include "model/phrases.h"
#include "panels/brainpanel.h"
#include "protocol/text.h"

namespace mimamori {
namespace {

TrayState stateOfAnswering(const BrainStatus &brain)
{
    if (brain.state == BrainState::Stopping)
        return TrayState::InTransition;
    if (brain.halt)
        return TrayState::Halted;
    return brain.readiness == Readiness::Ready ? TrayState::Ready : TrayState::NotReady;
}

} // namespace

Tray::Tray(const Feed &feed, Actions &actions)
    : m_feed(feed)
    , m_actions(actions)
{
    m_menu.setToolTipsVisible(true);
    for (QAction **line : {&m_verdict, &m_brain}) {
        *line = m_menu.addAction(QString());
        (*line)->setEnabled(false);
    }
    m_menu.addSeparator();
    m_menu.setDefaultAction(m_menu.addAction(tr("Open the dashboard"), this, &Tray::openRequested));
    m_switch = m_menu.addAction(QString(), this, [this] {
        // The question needs its window.
        if (m_feed.brainSwitch() == ActionKind::StopBrain)
            Q_EMIT openRequested();
        m_actions.switchBrain();
    });
    m_afterModels = m_menu.addSeparator();
    m_menu.addAction(tr("Quit"), this, [] { QCoreApplication::exit(); });
    setContextMenu(&m_menu);

    connect(this, &QSystemTrayIcon::activated, this, [this](ActivationReason reason) {
        if (reason == Trigger)
            Q_EMIT openRequested();
    });
    connect(&feed, &Feed::changed, this, &Tray::refresh);
    refresh();
}

TrayState Tray::stateOf(const Feed &feed)
{
    const auto &overview = feed.overview();
    if (feed.needsSetUp())
        return TrayState::Stopped;
    if (feed.failure())
        return TrayState::Unreachable;
    if (!overview || overview->service.state == ServiceState::Starting
        || overview->service.state == ServiceState::Stopping)
        return TrayState::InTransition;
    if (overview->status)
        return stateOfAnswering(overview->status->brain);
    if (overview->service.state == ServiceState::Stopped)
        return TrayState::Stopped;
    return overview->service.state == ServiceState::Failed ? TrayState::Failed : TrayState::Unreachable;
}

void Tray::refresh()
{
    const std::pair icon(stateOf(m_feed),
                         m_feed.isCurrent() && m_feed.status() && m_feed.status()->attention > 0);
    if (std::exchange(m_drawn, icon) != icon)
        setIcon(trayIcon(icon.first, icon.second));

    // Only the program's own words, since some trays read a tooltip as markup.
    const QString verdict = m_feed.verdict().text;
    const QString brain = brainLine();
    if (const QString tip = u"Mimamori\n%1\n%2"_s.arg(verdict, brain).trimmed(); tip != toolTip())
        setToolTip(tip);
    m_verdict->setText(verdict);
    m_brain->setText(brain);
    m_brain->setVisible(!brain.isEmpty());
    m_switch->setText(m_feed.brainSwitch() == ActionKind::StartBrain ? Phrases::startBrain()
                                                                     : tr("Stop the Brain…"));
    setBlocked(m_switch, m_feed.brainSwitchBlockedReason());
    listModels();
}

void Tray::listModels()
{
    QMap<QString, QAction *> former = std::exchange(m_unloads, {});
    if (const auto &overview = m_feed.overview(); overview && m_feed.isCurrent()) {
        for (const auto models = overview->allModels(); const ModelStatus &model : models) {
            const QString label = ModelTexts::label(model);
            if (!model.loaded || model.unloading || m_unloads.contains(label))
                continue;
            QAction *unload = former.take(label);
            if (!unload) {
                unload =
                    new QAction(Phrases::unloadModel().arg(plainMenuText(escapeControls(label))), &m_menu);
                connect(unload, &QAction::triggered, this,
                        [this, model] { m_actions.unload(model.name, model.provider); });
                m_menu.insertAction(m_afterModels, unload);
            }
            setBlocked(unload, m_feed.blockedReason());
            m_unloads.insert(label, unload);
        }
    }
    for (QAction *unload : std::as_const(former))
        unload->deleteLater();
}

QString Tray::brainLine() const
{
    if (!m_feed.isCurrent() || !m_feed.status())
        return {};
    const BrainStatus &brain = m_feed.status()->brain;
    if (brain.halt)
        return tr("%1 until \"mimamori resume\"").arg(BrainTexts::state(*brain.halt));
    return tr("Brain: %1").arg(BrainPanel::readinessText(brain.readiness));
}

} // namespace mimamori
