#include "panels/brainpanel.h"

#include "model/braintexts.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "protocol/text.h"

#include <QStyle>

namespace mimamori {

BrainPanel::BrainPanel(const Feed &feed, Actions &actions)
    : m_feed(feed)
{
    m_state->setObjectName(u"brainState"_s);
    m_sessions->setObjectName(u"sessions"_s);
    m_answers->setObjectName(u"answers"_s);
    m_start->setAccessibleName(Phrases::startBrain());
    m_stop->setAccessibleName(Phrases::stopBrain());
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
    column->addWidget(m_statusNotice);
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
    return readiness == Readiness::Ready ? Phrases::ready() : Phrases::notReady();
}

void BrainPanel::refresh()
{
    const auto &overview = m_feed.overview();
    setVisible(overview.has_value());
    if (!overview)
        return;
    m_state->setLook(m_feed.isStale() ? lookOf(DisplayState::Unknown) : lookOf(overview->service));
    const bool offersStart = m_feed.brainSwitch() == ActionKind::StartBrain;
    const bool hasService = overview->service.state != ServiceState::Unavailable
                            && overview->service.state != ServiceState::NotInstalled;
    m_start->setVisible(hasService && offersStart);
    m_stop->setVisible(hasService && !offersStart);
    setBlocked(offersStart ? m_start : m_stop, m_feed.brainSwitchBlockedReason());

    const bool hasFacts = m_feed.isCurrent() && overview->status;
    m_facts->setVisible(hasFacts);
    if (hasFacts)
        showFacts(*overview->status);
    m_notice->setLook(serviceLook(*overview));
    m_statusNotice->setLook(hasFacts ? statusLook(*overview->status) : Look());
}

void BrainPanel::showFacts(const Status &status)
{
    const QString formerText = m_readiness->text();
    m_readiness->setText(status.brain.halt ? BrainTexts::state(*status.brain.halt)
                                           : readinessText(status.brain.readiness));
    // The style sheet colours it by these.
    m_readiness->setProperty("ready", status.brain.readiness == Readiness::Ready);
    m_readiness->setProperty("unready", status.brain.readiness == Readiness::NotReady);
    if (m_readiness->text() != formerText)
        m_readiness->style()->polish(m_readiness);
    m_uptime->setText(Texts::span(m_feed.now() - status.brain.startedAt));
    m_commit->setText(status.brain.commit.isEmpty() ? u"–"_s : escapeControls(status.brain.commit.left(13)));
    m_commit->setToolTip(plainToolTip(tr("Version %1").arg(status.brain.version)));
    m_sessions->setNum(status.conversations.sessions);
    m_answers->setNum(status.conversations.inFlight);
}

Look BrainPanel::serviceLook(const Overview &overview) const
{
    const ServiceStatus &service = overview.service;
    if (m_feed.isStale())
        return {Tone::Quiet, Symbol::Clock, Phrases::lastKnown().arg(Texts::of(service))};
    if (m_feed.answersOutsideService() || service.state == ServiceState::NotInstalled
        || service.state == ServiceState::Unavailable)
        return {Tone::Late, Symbol::Triangle, (m_feed.serviceObstacle() + u'\n' + service.detail).trimmed()};
    if (service.state == ServiceState::Failed)
        return {Tone::Bad, Symbol::Cross, explainFailure(service)};
    if (service.state == ServiceState::Stopped)
        return {Tone::Quiet, Symbol::Info, tr("No UI is watched until the Brain is started.")};
    if (service.state == ServiceState::Running && !overview.status)
        return {Tone::Bad, Symbol::Triangle, Texts::of(overview.status.error())};
    return {};
}

Look BrainPanel::statusLook(const Status &status) const
{
    if (status.brain.halt)
        return {Tone::Late, Symbol::Pause, BrainTexts::advice(*status.brain.halt)};
    if (status.brain.readiness == Readiness::NotReady && status.brain.notReady)
        return {Tone::Late, Symbol::Triangle, Texts::of(*status.brain.notReady)};
    if (status.brain.graceUntil
        && std::ranges::count(status.targets, DisplayState::Unknown, &TargetStatus::displayState) > 0) {
        return {Tone::Quiet, Symbol::Clock,
                Phrases::gracePeriod().arg(Texts::span(*status.brain.graceUntil - m_feed.now()))};
    }
    return {};
}

QString BrainPanel::explainFailure(const ServiceStatus &service)
{
    QStringList lines{service.exitCode ? Phrases::endedWith().arg(*service.exitCode)
                                       : Phrases::endedWithoutCode()};
    lines << BrainTexts::failureAdvice(service.exitCode);
    if (service.retrying)
        lines << BrainTexts::retrying();
    if (!service.detail.isEmpty())
        lines << tr("Details: %1").arg(service.detail);
    if (!service.log.isEmpty())
        lines << Phrases::log().arg(service.log);
    return lines.join(u'\n');
}

} // namespace mimamori
