#pragma once

#include "protocol/cause.h"

/// Faults of providers and models. Those that begin in lower case go on from providerFault.
namespace mimamori::causes {

inline const CauseKind noOllamaKnown{
    "no_ollama_known", QT_TRANSLATE_NOOP("Cause", "No Ollama of the Brain's is known here. For a Brain on "
                                                  "another host, use the address of its mimamori-web.")};
inline const CauseKind providerFault{"provider_fault",
                                     QT_TRANSLATE_NOOP("Cause", "The provider \"%1\" at %2 %3")};
inline const CauseKind contextExceeded{
    "context_exceeded", QT_TRANSLATE_NOOP("Cause", "says that the request does not fit the model's context. "
                                                   "Send less, or give the model a larger context.")};
inline const CauseKind noToolCalling{
    "no_tool_calling",
    QT_TRANSLATE_NOOP("Cause",
                      "cannot call tools with this model. Choose another model, or offer it no tools.")};
inline const CauseKind noVision{
    "no_vision",
    QT_TRANSLATE_NOOP("Cause", "cannot read images with this model. Choose another model, or send none.")};
inline const CauseKind quotaUsedUp{
    "quota_used_up",
    QT_TRANSLATE_NOOP("Cause",
                      "says that the account's quota or credit is used up. See to it with the provider.")};
inline const CauseKind outOfMemory{
    "out_of_memory",
    QT_TRANSLATE_NOOP("Cause",
                      "has too little memory for the model. Unload other models, or choose a smaller one.")};
inline const CauseKind loadFailed{
    "load_failed", QT_TRANSLATE_NOOP("Cause", "could not load the model. Its own log says why.")};
inline const CauseKind stillLoading{
    "still_loading", QT_TRANSLATE_NOOP("Cause", "is still loading its model. Try again shortly.")};
inline const CauseKind modelCrashed{
    "model_crashed",
    QT_TRANSLATE_NOOP("Cause", "lost the process that ran the model. Try again; its own log says why.")};
inline const CauseKind overloaded{
    "overloaded", QT_TRANSLATE_NOOP("Cause", "has more requests than it will take. Try again later.")};
inline const CauseKind modelNotThere{
    "model_not_there",
    QT_TRANSLATE_NOOP(
        "Cause", "does not have the model. Fetch it there, or correct the agent's model in config.toml.")};
inline const CauseKind schemaRefused{
    "schema_refused",
    QT_TRANSLATE_NOOP(
        "Cause", "cannot use the JSON Schema of the answer or of a tool. Correct or simplify the schema.")};
inline const CauseKind hostNameRefused{
    "host_name_refused",
    QT_TRANSLATE_NOOP("Cause",
                      "does not answer to that host name (status %1). Use its IP address in the url.")};
inline const CauseKind redirected{
    "redirected",
    QT_TRANSLATE_NOOP("Cause", "redirects elsewhere (status %1), which is not followed. Use the final url.")};
inline const CauseKind routeUnknown{
    "route_unknown",
    QT_TRANSLATE_NOOP("Cause",
                      "does not know the route (status %1). Check its url and kind in config.toml.")};
inline const CauseKind providerBusy{
    "provider_busy", QT_TRANSLATE_NOOP("Cause", "is busy or unavailable (status %1). Try again later.")};
inline const CauseKind requestRefused{
    "request_refused",
    QT_TRANSLATE_NOOP("Cause", "refused the request with status %1. Its own log may say why.")};
inline const CauseKind endlessReply{
    "endless_reply", QT_TRANSLATE_NOOP("Cause", "sends an answer without end. Check its url.")};
inline const CauseKind providerSilent{
    "provider_silent",
    QT_TRANSLATE_NOOP("Cause", "stayed silent for %1 s. Check its url, and restart it if it hangs.")};
inline const CauseKind notHttp{
    "not_http",
    QT_TRANSLATE_NOOP("Cause", "does not answer in HTTP. Check its url, and whether that needs https.")};
inline const CauseKind providerHungUp{
    "provider_hung_up",
    QT_TRANSLATE_NOOP("Cause", "hung up before its answer was whole. Try again; its own log may say why.")};
inline const CauseKind startOllama{
    "start_ollama",
    QT_TRANSLATE_NOOP("Cause",
                      "Start it with \"ollama serve\", or correct its url in config.toml or OLLAMA_HOST.")};
inline const CauseKind startServer{
    "start_server", QT_TRANSLATE_NOOP("Cause", "Start its server, or correct its url in config.toml.")};
inline const CauseKind providerUnreachable{"provider_unreachable",
                                           QT_TRANSLATE_NOOP("Cause", "cannot be reached: %1. %2")};
inline const CauseKind keyRefused{
    "key_refused",
    QT_TRANSLATE_NOOP("Cause", "wants a key, or another one (status %1). Check its api_key_env or "
                               "api_key_file in config.toml, then run \"mimamori reload\".")};
inline const CauseKind gaveUp{
    "gave_up", QT_TRANSLATE_NOOP("Cause", "gave up during its answer. Its own log may say why.")};
inline const CauseKind noEndMark{
    "no_end_mark",
    QT_TRANSLATE_NOOP("Cause", "ended its answer without the end mark, so the answer is not whole. The model "
                               "may have crashed or begun to repeat itself. Try again.")};
inline const CauseKind slowToBegin{
    "slow_to_begin",
    QT_TRANSLATE_NOOP("Cause", "did not begin to answer in time. Check that it is up; if its model is slow "
                               "to load, raise start_timeout_s (now %1).")};
inline const CauseKind stalled{
    "stalled",
    QT_TRANSLATE_NOOP(
        "Cause",
        "fell silent during its answer. Restart it if it hangs, or raise stall_timeout_s (now %1).")};
inline const CauseKind endlessLine{
    "endless_line",
    QT_TRANSLATE_NOOP("Cause", "sends a line without end. Check its url and kind in config.toml.")};
inline const CauseKind notAnAnswer{
    "not_an_answer",
    QT_TRANSLATE_NOOP("Cause",
                      "sent something that is no part of an answer. Check its url and kind in config.toml.")};
inline const CauseKind endlessAnswer{
    "endless_answer",
    QT_TRANSLATE_NOOP("Cause",
                      "sends an answer without end. Set max_output_tokens, or choose another model.")};
inline const CauseKind noToolCalled{
    "no_tool_called",
    QT_TRANSLATE_NOOP("Cause",
                      "called no tool, although it had to. Leave the choice to it, or use another model.")};
inline const CauseKind noSeed{"no_seed",
                              QT_TRANSLATE_NOOP("Cause", "takes no seed and no penalties. Leave them out.")};
inline const CauseKind noModelList{
    "no_model_list",
    QT_TRANSLATE_NOOP("Cause", "has no list of models (status %1), so only a turn can show whether it "
                               "answers. Check its url, and name the agent's model in config.toml.")};
inline const CauseKind modelNotListed{
    "model_not_listed",
    QT_TRANSLATE_NOOP("Cause",
                      "does not list the model \"%1\". Add it there, or choose another. \"mimamori use "
                      "NAME\" does so for the default agent, and \"model\" in config.toml for any.")};
inline const CauseKind noModelListed{"no_model_listed",
                                     QT_TRANSLATE_NOOP("Cause", "lists no model. Add or load one there.")};
inline const CauseKind severalModels{
    "several_models",
    QT_TRANSLATE_NOOP("Cause", "has several models (%1). Choose one. \"mimamori use NAME\" does so "
                               "for the default agent, and \"model\" in config.toml for any.")};
inline const CauseKind modelLacks{
    "model_lacks",
    QT_TRANSLATE_NOOP("Cause", "has no %1 with the model \"%2\". Choose another model, or do without.")};
inline const CauseKind abilityVision{"ability_vision", QT_TRANSLATE_NOOP("Cause", "vision")};
inline const CauseKind abilityTools{"ability_tools", QT_TRANSLATE_NOOP("Cause", "tool calling")};
inline const CauseKind abilitySchema{"ability_schema", QT_TRANSLATE_NOOP("Cause", "structured output")};
inline const CauseKind keyUnusable{"key_unusable", QT_TRANSLATE_NOOP("Cause", "has no usable key. %1")};
inline const CauseKind keyMissing{
    "key_missing", QT_TRANSLATE_NOOP("Cause", "%1 is missing or empty. Put the key there, then %2.")};
inline const CauseKind keyNotAscii{
    "key_not_ascii", QT_TRANSLATE_NOOP("Cause", "%1 holds a line break or another character that an HTTP "
                                                "header cannot carry. Leave only the key there, then %2.")};
inline const CauseKind keyFile{"key_file", QT_TRANSLATE_NOOP("Cause", "The file that api_key_file names")};
inline const CauseKind byReloading{"by_reloading", QT_TRANSLATE_NOOP("Cause", "run \"mimamori reload\"")};
inline const CauseKind keyUnreadable{
    "key_unreadable",
    QT_TRANSLATE_NOOP("Cause", "%1 cannot be read as text. Check it and its permissions, then %2.")};
inline const CauseKind keyVariable{
    "key_variable", QT_TRANSLATE_NOOP("Cause", "The Brain's environment variable that api_key_env names")};
inline const CauseKind byRestarting{"by_restarting", QT_TRANSLATE_NOOP("Cause", "start the Brain anew")};
inline const CauseKind agentLacks{
    "agent_lacks", QT_TRANSLATE_NOOP("Cause", "This agent's model %1. Use another agent, or declare %2 in "
                                              "the provider's settings if that is wrong.")};
inline const CauseKind cannotSeeImages{"cannot_see_images", QT_TRANSLATE_NOOP("Cause", "cannot see images")};
inline const CauseKind cannotCallTools{"cannot_call_tools", QT_TRANSLATE_NOOP("Cause", "cannot call tools")};
inline const CauseKind cannotFollowSchema{"cannot_follow_schema",
                                          QT_TRANSLATE_NOOP("Cause", "cannot follow a schema")};
inline const CauseKind writesAtMost{"writes_at_most", QT_TRANSLATE_NOOP("Cause", "writes at most %1 tokens")};
inline const CauseKind ollamaUnreachable{
    "ollama_unreachable",
    QT_TRANSLATE_NOOP("Cause", "Ollama cannot be reached. %1 Start it with \"ollama serve\", or correct the "
                               "provider's url in config.toml or OLLAMA_HOST.")};
inline const CauseKind noOllamaList{
    "no_ollama_list", QT_TRANSLATE_NOOP("Cause", "%1 answered with status %2 and no list of models.")};
inline const CauseKind ollamaLacksModel{
    "ollama_lacks_model",
    QT_TRANSLATE_NOOP(
        "Cause",
        "Ollama has no chat model \"%1\". Fetch it with \"ollama pull\", or choose another. \"mimamori use "
        "NAME\" does so for the default agent, and \"model\" in config.toml for any.")};
inline const CauseKind ollamaHasNoModel{
    "ollama_has_no_model",
    QT_TRANSLATE_NOOP("Cause", "Ollama has no chat model. Fetch one with \"ollama pull NAME\".")};
inline const CauseKind ollamaHasSeveral{
    "ollama_has_several",
    QT_TRANSLATE_NOOP("Cause",
                      "Ollama has several chat models (%1). Choose one. \"mimamori use NAME\" does so "
                      "for the default agent, and \"model\" in config.toml for any.")};
inline const CauseKind noThinking{
    "no_thinking",
    QT_TRANSLATE_NOOP("Cause",
                      "cannot think with this model. Choose another model, or do not ask for thinking.")};
inline const CauseKind cannotChat{
    "cannot_chat", QT_TRANSLATE_NOOP("Cause", "cannot write answers with this model. Choose a chat model.")};
inline const CauseKind cannotEmbed{
    "cannot_embed", QT_TRANSLATE_NOOP("Cause", "cannot make embeddings with this model. Choose an embedding "
                                               "model; llama-server also needs --embeddings.")};
inline const CauseKind badOption{
    "bad_option", QT_TRANSLATE_NOOP("Cause", "was given an option of the wrong type. Correct the request.")};
inline const CauseKind unexpectedField{
    "unexpected_field",
    QT_TRANSLATE_NOOP(
        "Cause",
        "sent a part of its answer in a form that the Brain cannot read. Check its kind in config.toml.")};
inline const CauseKind silentWithTools{
    "silent_with_tools",
    QT_TRANSLATE_NOOP("Cause", "fell silent during its answer, perhaps to write a tool call. Restart it if "
                               "it hangs, or raise start_timeout_s (now %1).")};
inline const CauseKind lacksRoute{
    "lacks_route",
    QT_TRANSLATE_NOOP("Cause",
                      "lacks the route %1. Use a client of a protocol that it has, or a recent Ollama.")};
inline const CauseKind noRoomToThink{
    "no_room_to_think",
    QT_TRANSLATE_NOOP(
        "Cause",
        "lets this model think only in an answer of over %1 tokens. Raise the limit, or turn thinking off.")};
inline const CauseKind malformedField{
    "malformed_field",
    QT_TRANSLATE_NOOP(
        "Cause",
        "refused the request, in which \"%1\" is missing or has the wrong form. Correct the request.")};
inline const CauseKind modelCannotThink{
    "model_cannot_think", QT_TRANSLATE_NOOP("Cause", "The agent has \"think\" set, and its model %1 cannot "
                                                     "think. Remove that setting, or choose another model.")};
inline const CauseKind modelCannotUseTools{
    "model_cannot_use_tools",
    QT_TRANSLATE_NOOP(
        "Cause",
        "The agent has tools, and its model %1 cannot call any. Remove its tools, or choose another model.")};

} // namespace mimamori::causes
