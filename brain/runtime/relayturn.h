#pragma once

#include "runtime/turn.h"

namespace mimamori {

/// One request whose caller keeps the conversation and runs the tools.
class RelayTurn : public Turn
{
public:
    RelayTurn(Setting setting, CompletionRequest request, QObject *parent);

private:
    void begin() override;

    CompletionRequest m_relayed;
};

} // namespace mimamori
