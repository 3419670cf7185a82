#include "panels/brainpanel.h"

#include "model/texts.h"
#include "protocol/text.h"

namespace mimamori {

BrainPanel::BrainPanel(const Feed &feed, Actions &actions)
    : m_feed(feed)
{
    m_state->setObjectName(u"brainState"_s);
    m_start->setAccessibleName(tr("Start the Brain"));
    m_stop->setAccessibleName(tr("Stop the Brain"));
    m_readiness->setFont(scaledFont(1, QFont::DemiBold));

    auto *heading = new QHBoxLayout;
    heading->addWidget(makeLabel(TextStyle::Heading, tr("Brain")));
    heading->addWidget(m_state);
    heading->addStretch();
    heading->addWidget(m_start);
    heading->addWidget(m_stop);

    auto *facts = new QGridLayout(m_facts);
    facts->setContentsMargins({});
    facts->setVerticalSpacing(2);
    facts->setHorizontalSpacing(16);
    int place = 0;
    for (const auto &[title, value] : {std::pair(tr("Readiness"), m_readiness),
                                       {tr("Uptime"), m_uptime},
                                       {tr("Commit"), m_commit},
                                       {tr("Conversations"), m_sessions},
                                       {tr("Answering"), m_answers}}) {
        QLabel *caption = makeLabel(TextStyle::Caption, title);
        caption->setBuddy(value);
        facts->addWidget(caption, 0, place);
        facts->addWidget(value, 1, place++);
    }

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 14);
    column->setSpacing(10);
    column->addLayout(heading);
    column->addWidget(m_facts);
    column->addWidget(m_notice);
    column->addStretch();

    connect(m_start, &QPushButton::clicked, &actions, &Actions::switchBrain);
    connect(m_stop, &QPushButton::clicked, &actions, &Actions::switchBrain);
    connect(&feed, &Feed::changed, this, &BrainPanel::refresh);
    connect(&feed, &Feed::aged, this, &BrainPanel::refresh);
}

QString BrainPanel::readinessText(Readiness readiness)
{
    if (readiness == Readiness::Unknown)
        return Texts::of(DisplayState::Unknown);
    return readiness == Readiness::Ready ? tr("Ready to answer") : tr("Not ready");
}

void BrainPanel::refresh()
{
    const auto &overview = m_feed.overview();
    setVisible(overview.has_value());
    if (!overview)
        return;
    m_state->setLook(m_feed.isStale() ? lookOf(DisplayState::Unknown) : lookOf(overview->service));
    const bool offersStart = m_feed.brainSwitch() == ActionKind::StartBrain;
    m_start->setVisible(offersStart);
    m_stop->setVisible(!offersStart);
    setBlocked(offersStart ? m_start : m_stop, m_feed.brainSwitchBlockedReason());

    const bool hasFacts = m_feed.isCurrent() && overview->status;
    m_facts->setVisible(hasFacts);
    if (hasFacts)
        showFacts(*overview->status);
    m_notice->setLook(noticeLook(*overview));
}

void BrainPanel::showFacts(const Status &status)
{
    m_readiness->setText(readinessText(status.brain.readiness));
    m_uptime->setText(Texts::span(m_feed.now() - status.brain.startedAt));
    m_commit->setText(status.brain.commit.isEmpty() ? u"–"_s : escapeControls(status.brain.commit.left(13)));
    m_commit->setToolTip(plainToolTip(tr("Version %1").arg(status.brain.version)));
    m_sessions->setNum(status.conversations.sessions);
    m_answers->setNum(status.conversations.inFlight);
}

Look BrainPanel::noticeLook(const Overview &overview) const
{
    const ServiceStatus &service = overview.service;
    if (m_feed.isStale())
        return {Tone::Quiet, Symbol::Clock, tr("Last known: %1").arg(Texts::of(service))};
    if (m_feed.answersOutsideService() || service.state == ServiceState::NotInstalled
        || service.state == ServiceState::Unavailable)
        return {Tone::Late, Symbol::Triangle, (m_feed.serviceObstacle() + u'\n' + service.detail).trimmed()};
    if (service.state == ServiceState::Failed)
        return {Tone::Bad, Symbol::Cross, explainFailure(service)};
    if (service.state == ServiceState::Stopped)
        return {Tone::Quiet, Symbol::Info, tr("No UI is watched until the Brain is started.")};
    if (!overview.status) {
        return service.state == ServiceState::Running
                   ? Look{Tone::Bad, Symbol::Triangle, Texts::of(overview.status.error())}
                   : Look();
    }

    const Status &status = *overview.status;
    if (status.brain.readiness == Readiness::NotReady && status.brain.notReady)
        return {Tone::Late, Symbol::Triangle, Texts::of(*status.brain.notReady)};
    if (status.brain.graceUntil
        && std::ranges::count(status.targets, DisplayState::Unknown, &TargetStatus::displayState) > 0) {
        return {Tone::Quiet, Symbol::Clock,
                tr("Grace period: a UI that has not been heard from stays unknown for another %1.")
                    .arg(Texts::span(*status.brain.graceUntil - m_feed.now()))};
    }
    return {};
}

QString BrainPanel::explainFailure(const ServiceStatus &service)
{
    QStringList lines{service.exitCode ? tr("It ended with exit code %1.").arg(*service.exitCode)
                                       : tr("It ended without an exit code.")};
    if (!service.detail.isEmpty())
        lines << service.detail;
    if (!service.log.isEmpty())
        lines << tr("Log: %1").arg(service.log);
    lines << tr("Mend the cause, then start it again.");
    return lines.join(u'\n');
}

} // namespace mimamori
