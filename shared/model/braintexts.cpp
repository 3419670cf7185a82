#include "model/braintexts.h"

namespace mimamori {
namespace {

constexpr int missingLibraryStatus = 127;
constexpr int cannotExecuteStatus = 203;

} // namespace

QString BrainTexts::failureAdvice(std::optional<int> exitCode)
{
    if (!exitCode)
        return tr("It may have frozen, been killed or run out of memory. Read its log, then start it again.");
    switch (*exitCode) {
    case ExitFailed:
        return tr("It could not use one of its files. Check the free space and the permissions, then start "
                  "it again.");
    case ExitBadUsage:
        return tr("Its settings or tokens are at fault. Run \"mimamori doctor\" on its host, mend what that "
                  "names, then start it again.");
    case ExitAlreadyRunning:
        return tr("Its port or its home is in use. Stop the program that holds it, or change \"listen\" in "
                  "config.toml.");
    case missingLibraryStatus:
    case cannotExecuteStatus:
        return tr("Its program has moved, or lacks a library. Install it again.");
    default:
        return tr("Mend the cause, then start it again.");
    }
}

QString BrainTexts::retrying()
{
    return tr("It is being started again automatically. Stopping it calls that off.");
}

QString BrainTexts::halted()
{
    return tr("The Brain is halted");
}

QString BrainTexts::state(HaltLevel level)
{
    return tr("Halted (%1)").arg(wireName(level));
}

QString BrainTexts::advice(HaltLevel level)
{
    if (level == HaltLevel::Pause) {
        return tr("The kill switch is at \"pause\": answers in progress finish, and no new one begins. "
                  "\"mimamori resume\" ends the halt.");
    }
    if (level == HaltLevel::Stop) {
        return tr("The kill switch is at \"stop\": answers in progress were cancelled, and the Brain is "
                  "stopping. It comes back halted until \"mimamori resume\".");
    }
    return tr("The kill switch is at \"abort\": answers in progress were cancelled, and no new one begins. "
              "\"mimamori resume\" ends the halt.");
}

} // namespace mimamori
