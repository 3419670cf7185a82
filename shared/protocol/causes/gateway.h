#pragma once

#include "protocol/cause.h"

/// What the gateway does not pass on, and why.
namespace mimamori::causes {

inline const CauseKind expectAgentOrModel{
    "expect_agent_or_model",
    QT_TRANSLATE_NOOP("Cause", "the name of an agent, or of one of Ollama's models")};
inline const CauseKind unloadNotRelayed{
    "unload_not_relayed",
    QT_TRANSLATE_NOOP("Cause",
                      "Unloading a model is for the operator: use a dashboard, or \"mimamori unload\".")};
inline const CauseKind changeNotRelayed{
    "change_not_relayed",
    QT_TRANSLATE_NOOP(
        "Cause",
        "The conversation token may not change Ollama's models. Use the ollama command on its host.")};
inline const CauseKind viewNotRelayed{
    "view_not_relayed",
    QT_TRANSLATE_NOOP(
        "Cause",
        "Which models are loaded is for the operator to see: use a dashboard, or \"mimamori models\".")};
inline const CauseKind keyedNotRelayed{
    "keyed_not_relayed",
    QT_TRANSLATE_NOOP("Cause", "The provider \"%1\" has a key, so nothing is passed on to it unread. Ask its "
                               "agents through /ask or /v1/chat/completions.")};
inline const CauseKind noAgentOrModel{
    "no_agent_or_model",
    QT_TRANSLATE_NOOP("Cause", "No agent has that name, and Ollama has no such model. The agents are: %1.")};
inline const CauseKind noAgentAndNoOllama{
    "no_agent_and_no_ollama",
    QT_TRANSLATE_NOOP("Cause", "No agent has that name, and the Brain has no Ollama that it may pass the "
                               "request on to. The agents are: %1.")};

} // namespace mimamori::causes
