#include "access/actionpipeline.h"
#include "platform/callbacks.h"
#include "support/installation.h"
#include "support/testing.h"

using namespace mimamori;
using namespace mimamori::test;

namespace {

struct Rig
{
    Installation home;
    HomePaths paths = HomePaths::fromEnvironment(home.environment);
    TokenStore tokens{home.environment, paths};
    Auditor auditor{paths, systemNow};
    ActionPipeline pipeline{tokens, auditor};

    std::function<void()> whilePlanning = [] { };
    bool isCallerThere = true;
    Result<> effect;
    int effectCount = 0;

    QString run(const Action &action, Role role = Role::Admin)
    {
        std::optional<Result<ActionOutcome>> outcome;
        const ActionRequest request{action, home.token(role), [&](const auto &answer) { outcome = answer; },
                                    [this] { return isCallerThere; }};
        pipeline.run(request, [this](const ActionRequest &asked, const Callback<ActionPlan> &planned) {
            whilePlanning();
            planned(ActionPlan{{{asked.action.kind}}, [this](const Callback<> &done) {
                                   ++effectCount;
                                   done(effect);
                               }});
        });
        if (!waitUntil([&] { return outcome.has_value(); }))
            return u"no answer"_s;
        return u"%1, effects: %2, %3"_s.arg(codeOf(*outcome), QString::number(effectCount),
                                            home.audited().join(u';'));
    }
};

} // namespace

class ActionPipelineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDryRunLeavesOutTheEntryAndTheEffect()
    {
        Rig rig;
        QCOMPARE(rig.run({ActionKind::Reload, true}), "ok, effects: 0, "_L1);
        QCOMPARE(rig.run({ActionKind::Reload, false}), "ok, effects: 1, admin control.reload accepted"_L1);
        QVERIFY(rig.pipeline.isIdle());
    }

    void aDenialIsAudited()
    {
        QCOMPARE(Rig().run({ActionKind::Restore, false}, Role::View),
                 "forbidden, effects: 0, view registry.restore denied"_L1);
    }

    void aTokenThatIsRotatedMeanwhileActsNoMore()
    {
        Rig rig;
        rig.whilePlanning = [&] {
            writeFile(rig.home.path(u"tokens/admin"_s), TokenStore::generate());
            rig.tokens.reload();
        };
        QCOMPARE(rig.run({ActionKind::Reload, false}),
                 "unauthorized, effects: 0, admin control.reload accepted;admin control.reload failed"_L1);
    }

    void onlyAHaltGoesAheadForACallerWhoHasGone()
    {
        Rig rig;
        rig.isCallerThere = false;
        VERIFY_CONTAINS(rig.run({ActionKind::StopBrain, false}), "failed, effects: 0"_L1);
        VERIFY_CONTAINS(rig.run({ActionKind::Halt, false}), "ok, effects: 1"_L1);
    }

    void anEffectThatFailsIsAuditedAsThat()
    {
        Rig rig;
        rig.effect = Error{ErrorCode::StorageFailed};
        QCOMPARE(rig.run({ActionKind::Resume, false}),
                 "storage_failed, effects: 1, admin control.resume accepted;admin control.resume failed"_L1);
    }

    void withoutAnAuditLogOnlyWhatTakesPowerAwayGoesAhead()
    {
        for (const ActionKind kind : allValues<ActionKind>()) {
            Rig rig;
            QVERIFY(QDir().mkdir(rig.paths.audit()));
            const bool goesAhead =
                kind == ActionKind::StopBrain || kind == ActionKind::Halt || kind == ActionKind::RevokeDevice;
            QCOMPARE(rig.run({kind, false}),
                     goesAhead ? "ok, effects: 1, "_L1 : "storage_failed, effects: 0, "_L1);
        }
    }

    void aNamedActorIsNamedInTheChain()
    {
        const Rig rig;
        VERIFY_OK(AuditLog(rig.paths.audit(), systemNow)
                      .append(AuditEntry::of({Role::Admin, u"phone"_s}, ActionKind::Halt, {})));
        QVERIFY(readFile(rig.paths.audit()).contains(R"("actor":"admin","device":"phone")"));
    }

    void aJoinEndsOnceWhenEveryPartHasCome()
    {
        using Pair = std::pair<int, int>;
        Join<Pair> join;
        const auto first = join.partFor(&Pair::first);
        const auto second = join.partFor(&Pair::second);
        QList<Pair> results;
        first(1);
        join.then([&](const Pair &whole) { results << whole; });
        first(9);
        QVERIFY(results.isEmpty());
        second(2);
        second(9);
        QCOMPARE(results, QList{Pair(1, 2)});
    }
};

QTEST_GUILESS_MAIN(ActionPipelineTest)
#include "tst_actionpipeline.moc"
