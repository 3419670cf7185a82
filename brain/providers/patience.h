#pragma once

#include "protocol/causes/providers.h"
#include "settings/assistantsettings.h"

namespace mimamori {

/// How long a server may be silent in one answer.
struct Patience
{
    /// Ollama sends nothing while its model writes a tool call, which can take minutes.
    Patience(const ProviderSettings &settings, bool mayWriteCallInSilence)
        : toBegin(settings.startTimeout)
        , toGoOn(mayWriteCallInSilence ? std::max(toBegin, settings.stallTimeout) : settings.stallTimeout)
        , isStretched(toGoOn != settings.stallTimeout)
    { }

    /// The predicate for Endpoint::error(), which names the setting that ran out.
    [[nodiscard]] Cause lost(bool hasBegun) const
    {
        if (!hasBegun)
            return causes::slowToBegin(toSeconds(toBegin));
        return (isStretched ? causes::silentWithTools : causes::stalled)(toSeconds(toGoOn));
    }

    Duration toBegin;
    Duration toGoOn;
    bool isStretched;
};

} // namespace mimamori
