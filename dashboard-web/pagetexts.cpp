#include "pagetexts.h"

#include "model/devicesview.h"
#include "model/historystrip.h"
#include "model/invitationview.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "model/verdict.h"
#include "pagejson.h"
#include "protocol/causes/devices.h"

#include <QJsonArray>

namespace mimamori {

namespace {

class Page
{
    Q_DECLARE_TR_FUNCTIONS(Page)

public:
    [[nodiscard]] static QJsonObject texts();
};

QJsonObject Page::texts()
{
    return {
        {u"signin.title"_s, tr("Sign in")},
        {u"signin.intro"_s, tr("The admin token lets you operate; the view token lets you watch.")},
        {u"signin.token"_s, Phrases::token()},
        {u"signin.help"_s,
         tr("On the Brain's host, \"mimamori token admin\" prints the token. It is kept for this tab only.")},
        {u"signin.wrong"_s, tr("That token is not accepted. Copy it again.")},
        {u"signin.conversation_token"_s, Phrases::isConversationToken()},
        {u"signin.expired"_s, tr("The token has been changed. Sign in with the new one.")},
        {u"signin.view_only"_s, Phrases::viewOnly()},
        {u"signin.sign_out"_s, tr("Sign out")},
        {u"signin.with_token"_s, DevicePhrases::useToken()},

        {u"join.ask"_s, DevicePhrases::askToJoin()},
        {u"join.intro"_s, DevicePhrases::joinIntro()},
        {u"join.name"_s, tr("Name of this device")},
        {u"join.browser"_s, tr("Browser")},
        {u"join.operate"_s, DevicePhrases::alsoOperate()},
        {u"join.asking"_s, DevicePhrases::asking()},
        {u"join.closed"_s, DevicePhrases::doorIsClosed()},
        {u"join.crowded"_s, DevicePhrases::crowded()},
        {u"join.show_digits"_s, DevicePhrases::showDigits()},
        {u"join.refused"_s, causes::joinRefused().text()},
        {u"join.not_stored"_s, causes::joinNotStored().text()},
        {u"join.bad_name"_s, tr("Give this device a short name, on one line.")},
        {u"join.removed"_s, tr("This device has been removed, or is no longer known. Ask to join again.")},
        {u"join.not_kept"_s, tr("This browser blocks storage, so it stays signed in only until this page is "
                                "closed or reloaded.")},

        {u"devices.intro"_s, DevicePhrases::intro()},
        {u"devices.waiting"_s, DevicePhrases::waiting()},
        {u"devices.joined"_s, DevicePhrases::joined()},
        {u"devices.this_one"_s, DevicePhrases::thisDevice()},
        {u"devices.asks_for"_s, DevicePhrases::asksFor()},
        {u"devices.digits"_s, DevicePhrases::digits()},
        {u"devices.choose_role"_s, DevicePhrases::chooseRole()},
        {u"devices.finding_address"_s, DevicePhrases::findingAddress()},
        {u"devices.qr_code"_s, DevicePhrases::qrCode()},
        {u"devices.copy"_s, DevicePhrases::copy()},
        {u"devices.copied"_s, DevicePhrases::copied()},

        {u"verdict.age"_s, Phrases::checked()},
        {u"verdict.old_age"_s, Phrases::outOfDate()},
        {u"verdict.lost_advice"_s, Phrases::reconnecting()},

        {u"title.warnings"_s, tr("Recovery warnings")},
        {u"title.brain"_s, Phrases::brain()},
        {u"title.targets"_s, Phrases::targets()},
        {u"title.unregistered"_s, Phrases::unregisteredUis()},
        {u"title.models"_s, Phrases::models()},
        {u"title.processes"_s, Phrases::processes()},
        {u"title.story"_s, Phrases::story()},
        {u"title.overview"_s, Phrases::overview()},
        {u"title.timeline"_s, Phrases::timeline()},
        {u"title.devices"_s, DevicePhrases::devices()},
        {u"timeline.newer"_s, Phrases::newer()},
        {u"timeline.older"_s, Phrases::older()},
        {u"list.span"_s, Phrases::historySpan()},

        {u"list.unregistered_intro"_s, Phrases::unregisteredIntro()},
        {u"list.filter"_s, Phrases::filter()},
        {u"list.filter_targets"_s, tr("Filter the targets")},
        {u"list.filter_unregistered"_s, tr("Filter the unregistered UIs")},
        {u"list.shown"_s, tr("Showing %1 of %2")},
        {u"list.more"_s, tr("Show more")},

        {u"action.blocked"_s, Phrases::awaitConnection()},
        {u"action.rehearsing"_s, Phrases::rehearsing()},
        {u"action.outcome_unknown"_s, Phrases::outcomeUnknown()},
        {u"action.cancel"_s, Phrases::cancel()},
        {u"action.close"_s, Phrases::close()},

        // These refusals come before any route has seen the reader's language.
        {u"error.unreachable"_s, tr("mimamori-web does not answer at %1. Check that it runs.")},
        {u"error.unauthorized"_s, Texts::of({ErrorCode::Unauthorized})},
        {u"error.forbidden"_s, Texts::of({.code = ErrorCode::Forbidden, .subject = u"%1"_s})},
        {u"error.invalid_field.code"_s, DevicePhrases::typeDigits()},
        {u"error.not_found"_s, Texts::of({ErrorCode::NotFound})},
        {u"error.too_many_connections"_s, Texts::of({ErrorCode::TooManyConnections})},

        {u"time.now"_s, Texts::justNow()},
        {u"time.ago"_s, Texts::agoPattern()},
    };
}

} // namespace

QJsonObject pageWords()
{
    QJsonArray units;
    for (const auto scale = Texts::units(); const auto &[from, length, pattern] : scale)
        units.append(QJsonObject{{u"from"_s, qint64(from.count())},
                                 {u"length"_s, qint64(length.count())},
                                 {u"pattern"_s, pattern}});
    const QJsonObject looks{{u"checking"_s, toJson(Verdict::checking())},
                            {u"lost"_s, toJson(Verdict::connectionLost())},
                            {u"unknown"_s, toJson(lookOf(DisplayState::Unknown))}};
    QJsonArray spans;
    for (const HistorySpan span : allValues<HistorySpan>())
        spans.append(QJsonObject{{u"name"_s, wireName(span)}, {u"title"_s, HistoryStrip::title(span)}});
    return {{u"texts"_s, Page::texts()},
            {u"spans"_s, spans},
            {u"looks"_s, looks},
            {u"units"_s, units},
            {u"settling_time"_s, qint64(DevicesView::settlingTime.count())},
            {u"recheck_interval"_s, qint64(InvitationView::recheckInterval.count())}};
}

} // namespace mimamori
