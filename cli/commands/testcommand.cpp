#include "commands/commands.h"
#include "model/answersview.h"

namespace mimamori {
namespace {

Result<AgentTest> latestTest(Invocation &invocation, const QString &agent)
{
    const auto overview = invocation.readOverview();
    if (!overview || !overview->status)
        return overview ? overview->status.error() : overview.error();
    const AgentHealth *health = overview->status->answers.agent(agent);
    if (!health || !health->test)
        return Error{ErrorCode::Failed,
                     Cli::tr("The Brain was restarted or reloaded during the test. Test again.")};
    return *health->test;
}

Result<int> testAgent(Invocation &invocation)
{
    const QStringList names = invocation.operands() + invocation.values(u"agent"_s);
    if (names.size() > 1)
        return usageError(Cli::tr("Give one agent."));
    const Action action{.kind = ActionKind::Test, .name = names.value(0)};
    const auto taken = invocation.perform(action);
    if (!taken || taken->dryRun)
        return taken ? Result<int>(ExitDone) : taken.error();

    // The provider's own timeouts end the wait.
    Result<AgentTest> test;
    pollUntil([&] { return !(test = latestTest(invocation, action.subject())) || test->endedAt; }, 24h);
    if (!test)
        return test.error();
    const Look outcome = AnswersView::outcome(*test);
    invocation.terminal.print({{outcome.text, outcome.tone}});
    return test->failure.isEmpty() ? ExitDone : ExitFailed;
}

} // namespace

Command testCommand()
{
    return {.name = u"test"_s,
            .operands = u"[AGENT]"_s,
            .maxOperands = 1,
            .summary = Cli::tr("Ask a short question, and print how long it took or why it failed."),
            .example = u"mimamori test"_s,
            .options = {{u"agent"_s, Cli::tr("Test this agent instead of the default one."), u"NAME"_s},
                        dryRunOption(),
                        urlOption()},
            .run = testAgent};
}

} // namespace mimamori
