#include "desktop/tray.h"

#include "look/parts.h"
#include "model/actiontexts.h"
#include "model/answersview.h"
#include "model/modelsview.h"
#include "model/verdict.h"
#include "panels/modelspanel.h"

namespace mimamori {
namespace {

constexpr qsizetype problemsInToolTip = 3;

/// Some trays read a tooltip as markup and others do not, so no escape would suit all.
QString withoutMarkup(QString text)
{
    return text.replace(u'<', u'＜').replace(u'>', u'＞').replace(u'&', u'＆');
}

TrayState stateOfAnswering(const Status &status, bool isGpuReserved)
{
    const BrainStatus &brain = status.brain;
    if (brain.state == BrainState::Stopping)
        return TrayState::InTransition;
    if (brain.halt)
        return TrayState::Halted;
    if (isGpuReserved && (!status.obstacle() || GpuReservation::behind(status.obstacle())))
        return TrayState::Resting;
    return brain.monitorOnly || (brain.readiness == Readiness::Ready && !status.obstacle())
               ? TrayState::Ready
               : TrayState::NotReady;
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
        const Offer offer = m_feed.offers().switchBrain();
        // The question needs its window.
        if (!offer.question.isEmpty())
            Q_EMIT openRequested();
        m_actions.take(offer);
    });
    m_menu.addSeparator();
    m_reserve = m_menu.addMenu(feed.offers().reserveGpu().label);
    fillWithReservations(m_reserve, feed, actions);
    m_release = m_menu.addAction(ActionTexts::of(ActionKind::ReleaseGpu).label, this, [this] {
        if (const auto offer = m_feed.offers().releaseGpu())
            m_actions.take(*offer);
    });
    m_unloadAll = m_menu.addAction(tr("Unload all"), this, [this] { m_actions.perform(unloads()); });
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
        return stateOfAnswering(*overview->status, overview->gpuReservation.has_value());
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

    const QString verdict = m_feed.verdict().text;
    const QString brain = brainLine();
    if (const QString tip = toolTipText(); tip != toolTip())
        setToolTip(tip);
    m_verdict->setText(plainMenuText(verdict));
    m_brain->setText(brain);
    m_brain->setVisible(!brain.isEmpty());
    const Offer offer = m_feed.offers().switchBrain();
    m_switch->setText(offer.menuText());
    setBlocked(m_switch, offer.blockedReason);
    showGpuOffers();
    listModels();
}

void Tray::showGpuOffers()
{
    const QString blocked = m_feed.offers().blockedReason();
    m_reserve->menuAction()->setVisible(m_feed.overview() && !m_feed.overview()->monitorOnly);
    m_release->setVisible(m_feed.offers().releaseGpu().has_value());
    m_unloadAll->setVisible(!unloads().isEmpty());
    for (QAction *action : {m_reserve->menuAction(), m_release, m_unloadAll})
        setBlocked(action, blocked);
}

QList<Action> Tray::unloads() const
{
    QList<Action> all;
    for (const auto models = m_feed.isCurrent() ? m_feed.overview()->allModels() : QList<ModelStatus>();
         const ModelStatus &model : models) {
        if (model.loaded && !model.unloading)
            all << m_feed.offers().unload(model)->action();
    }
    return all;
}

void Tray::listModels()
{
    QMap<QString, QAction *> former = std::exchange(m_unloads, {});
    for (const auto rows = m_feed.overview() ? ModelsView::of(m_feed.scene()).rows : QList<ModelRow>();
         const ModelRow &row : rows) {
        const auto offer = m_feed.offers().unload(row.model);
        if (!offer || row.model.unloading)
            continue;
        QAction *unload = former.take(row.label);
        if (!unload) {
            unload = new QAction(plainMenuText(offer->menuText()), &m_menu);
            connect(unload, &QAction::triggered, this,
                    [this, model = row.model] { m_actions.take(*m_feed.offers().unload(model)); });
            m_menu.insertAction(m_afterModels, unload);
        }
        setBlocked(unload, offer->blockedReason);
        m_unloads.insert(row.label, unload);
    }
    for (QAction *unload : std::as_const(former))
        unload->deleteLater();
}

QString Tray::brainLine() const
{
    if (!m_feed.isCurrent() || !m_feed.status())
        return {};
    const Status &status = *m_feed.status();
    const QString readiness = AnswersView::readiness(status).text;
    if (status.brain.halt)
        return tr("%1 until \"mimamori resume\"").arg(readiness);
    if (const auto &reservation = m_feed.overview()->gpuReservation) {
        if (QString keptFree = ModelsView::keptFree(*reservation, m_feed.now());
            keptFree != m_feed.verdict().text)
            return keptFree;
    }
    return status.brain.monitorOnly ? QString() : readiness;
}

QString Tray::toolTipText() const
{
    const QString verdict = m_feed.verdict().text;
    QStringList lines{u"Mimamori"_s, verdict};
    const QStringList problems = m_feed.isCurrent() ? Verdict::problems(*m_feed.overview()) : QStringList();
    for (const QString &problem : problems.mid(0, problemsInToolTip)) {
        if (!verdict.contains(problem))
            lines << problem;
    }
    lines << brainLine();
    return withoutMarkup(lines.join(u'\n').trimmed());
}

} // namespace mimamori
