#pragma once

#include "protocol/action.h"
#include "protocol/devices.h"
#include "protocol/overview.h"
#include "protocol/timeline.h"

#include <QObject>

namespace mimamori {

/// All that a dashboard can see and do, with the tokens that its host holds. No call blocks, and a callback
/// may come before the call returns.
class Controller : public QObject
{
    Q_OBJECT

public:
    virtual void readOverview(const Callback<Overview> &done) = 0;
    /// Somebody is looking, so the overviews to come are worth waking the graphics card for.
    virtual void askForCards() = 0;
    virtual void readTimeline(const TimelineQuery &query, const Callback<TimelinePage> &done) = 0;
    virtual void readPeriods(Timestamp since, const Callback<Periods> &done) = 0;
    /// Both take the admin token. Under WSL the second asks Windows, which takes seconds.
    virtual void readDevices(const Callback<DeviceList> &done) = 0;
    virtual void readInvitation(const Callback<Invitation> &done) = 0;
    virtual void perform(const Action &action, const Callback<ActionOutcome> &done) = 0;
    /// changed() is emitted only while watching.
    virtual void setWatching(bool isWatching) = 0;

Q_SIGNALS:
    /// Read the overview and the devices again.
    void changed();
};

} // namespace mimamori
