#pragma once

#include "conversation/brainfixture.h"

namespace mimamori::test {

/// What a caller has heard of a change.
enum class Heard { Acknowledged, Refused, Nothing };

/// One change to a home, and what must hold of it whatever goes wrong on the way.
struct Scenario
{
    const char *name;
    /// Makes the home, with a Brain running that it may kill.
    std::function<void(BrainFixture &)> prepare;
    std::function<Heard(BrainFixture &)> change;
    /// As factsOf() gives them.
    QString before;
    QString after;
    /// Steps that the change must be seen to take, in this order.
    QStringList landmarks;
    /// The same, up to a step whose failure is so hard to get right that the quick run always tries it.
    QStringList hardStep;
    /// The action that the audit log names before the change shows.
    QString audited;
    /// Further checks, once the change has been acknowledged and the Brain restarted.
    std::function<void(BrainFixture &)> verify = [](BrainFixture &) { };

    enum Trait {
        IsCommand = 1,          ///< Done by the command line while no Brain runs.
        MayOutliveRefusal = 2,  ///< A commit whose sync has failed may be in its file all the same.
        SucceedsUnrecorded = 4, ///< A halt waits for no disk.
        NeedsNoRoom = 8,
    };
    int traits = 0;
};

/// One for each kind of durable write.
[[nodiscard]] const QList<Scenario> &allScenarios();

/// Lets the model answer as the scenarios expect.
void scriptModel(BrainFixture &f);
/// What the running Brain holds: its targets, the files that it warns of, a halt, and finished answers.
[[nodiscard]] QString factsOf(const BrainFixture &f);

} // namespace mimamori::test
