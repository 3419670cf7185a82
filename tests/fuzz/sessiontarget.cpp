#include "fuzz/oracle.h"
#include "fuzz/targets.h"
#include "history/sessionfile.h"
#include "protocol/json.h"
#include "support/testing.h"

namespace mimamori::fuzz {

void checkSession(const QByteArray &bytes)
{
    const QTemporaryDir folder = scratchFolder();
    const MemoryClaim claim = MemoryBudget(1'000'000).claim();
    for (const QByteArray &start : {QByteArray(), SessionLease{1h, {}}.serialize()}) {
        SessionFile file(folder.path(), u"s"_s);
        test::writeFile(file.path(), start + bytes);
        std::ignore = file.rebuildRequests();
        const auto history = file.serializeHistory({}, *claim);
        expect(!history || parseJsonObject(*history), "a history is JSON");

        const Transcript::Entry turn{.messages = {{Speaker::Assistant, {u"last"_s}}},
                                     .end = TurnResult{u"last"_s}};
        if (!file.commit({u"s"_s, u"new"_s}, turn, 1h, {})) {
            expect(test::readFile(file.path()) == start + bytes, "a file that is refused is left alone");
            continue;
        }
        const auto found = SessionFile(folder.path(), u"s"_s).findTurn(u"new"_s);
        expect(found && *found && (*found)->outcome->answer == "last"_L1, "what was committed is found");
        std::ignore = file.recall(4096, *claim);
    }
}

} // namespace mimamori::fuzz
