#pragma once

#include "access/tokenstore.h"
#include "control/backgroundreader.h"
#include "control/changestream.h"
#include "control/controller.h"

namespace mimamori {

/// On any other host: asks the mimamori-web beside the Brain.
class RemoteController : public Controller
{
    Q_OBJECT

public:
    RemoteController(const QUrl &webUrl, const TokenStore &tokens);

    void readOverview(const Callback<Overview> &done) override;
    void askForCards() override { m_wantsCards = true; }
    void readTimeline(const TimelineQuery &query, const Callback<TimelinePage> &done) override;
    void readPeriods(Timestamp since, const Callback<Periods> &done) override;
    void readDevices(const Callback<DeviceList> &done) override;
    void readInvitation(const Callback<Invitation> &done) override;
    void perform(const Action &action, const Callback<ActionOutcome> &done) override;
    void setWatching(bool isWatching) override { m_changes.setActive(isWatching); }

private:
    [[nodiscard]] QUrl urlOf(const QString &path, const TimelineQuery &query) const;

    QUrl m_webUrl;
    bool m_wantsCards = false;
    const TokenStore &m_tokens;
    BackgroundReader m_reads;
    HttpClient m_actions;
    ChangeStream m_changes;
};

} // namespace mimamori
