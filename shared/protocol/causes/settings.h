#pragma once

#include "protocol/cause.h"

/// Faults in config.toml, in the environment and in the tokens.
namespace mimamori::causes {

inline const CauseKind tokenNotEntered{
    "token_not_entered", QT_TRANSLATE_NOOP("Cause", "No token has been entered for this connection.")};
inline const CauseKind tokenMissing{
    "token_missing",
    QT_TRANSLATE_NOOP("Cause",
                      "There is no %1 token: %2 does not exist. Run \"mimamori init\" on the "
                      "Brain's host or \"mimamori connect ADDRESS --roles %1\" on another, or set %3.")};
inline const CauseKind tokenTooShort{
    "token_too_short",
    QT_TRANSLATE_NOOP("Cause", "The token in %1 is empty or too short. It needs %2 characters or more; "
                               "\"mimamori token rotate ROLE\" makes a good one.")};
inline const CauseKind tokenNotAscii{
    "token_not_ascii",
    QT_TRANSLATE_NOOP("Cause", "The token in %1 has a line break or another character that an HTTP header "
                               "cannot carry. Use one line of ASCII letters, digits and punctuation.")};
inline const CauseKind tokensEqual{
    "tokens_equal", QT_TRANSLATE_NOOP("Cause", "The tokens in %1 and %2 are equal. All three must differ; "
                                               "\"mimamori token rotate ROLE\" makes a new one.")};
inline const CauseKind tomlBackslash{
    "toml_backslash", QT_TRANSLATE_NOOP("Cause", "this is not valid TOML (%1). Put a path with backslashes "
                                                 "in single quotes, as in 'C:\\folder\\file'.")};
inline const CauseKind tomlLookalike{
    "toml_lookalike",
    QT_TRANSLATE_NOOP("Cause",
                      "this is not valid TOML (%1). The line has a full-width or invisible character outside "
                      "its quotes, perhaps a space. Type it again in plain ASCII.")};
inline const CauseKind tomlSyntax{
    "toml_syntax", QT_TRANSLATE_NOOP("Cause", "this is not valid TOML (%1). Write each setting once, as key "
                                              "= value, with text in straight quotes.")};
inline const CauseKind expectTable{"expect_table", QT_TRANSLATE_NOOP("Cause", "a table, written as [%1]")};
inline const CauseKind expectText{"expect_text", QT_TRANSLATE_NOOP("Cause", "text in quotes, and not empty")};
inline const CauseKind expectTextList{"expect_text_list",
                                      QT_TRANSLATE_NOOP("Cause", "a list of texts, such as [\"a\", \"b\"]")};
inline const CauseKind expectFlag{"expect_flag", QT_TRANSLATE_NOOP("Cause", "true or false, without quotes")};
inline const CauseKind expectWholeNumber{
    "expect_whole_number", QT_TRANSLATE_NOOP("Cause", "a whole number from %1 to %2, without quotes")};
inline const CauseKind expectNumber{
    "expect_number", QT_TRANSLATE_NOOP("Cause", "a number from %1 to %2, without quotes or a unit")};
inline const CauseKind keyMustBe{"key_must_be", QT_TRANSLATE_NOOP("Cause", "%1 must be %2.")};
inline const CauseKind atLine{"at_line", QT_TRANSLATE_NOOP("Cause", "%1, line %2: %3")};
inline const CauseKind moveToTop{"move_to_top", QT_TRANSLATE_NOOP("Cause", "Move it above the first table.")};
inline const CauseKind moveUnder{"move_under", QT_TRANSLATE_NOOP("Cause", "Move it under [%1].")};
inline const CauseKind keysAllowedHere{
    "keys_allowed_here",
    QT_TRANSLATE_NOOP("Cause", "Correct or remove it. The keys that can stand here are: %1.")};
inline const CauseKind unknownKey{"unknown_key", QT_TRANSLATE_NOOP("Cause", "unknown key %1. %2")};
inline const CauseKind expectOneOf{"expect_one_of", QT_TRANSLATE_NOOP("Cause", "one of %1")};
inline const CauseKind badOrigin{
    "bad_origin", QT_TRANSLATE_NOOP("Cause", "\"%1\" in allowed_origins is not an origin. Give a scheme, a "
                                             "host and any port, such as \"http://localhost:3000\".")};
inline const CauseKind rangeReversed{
    "range_reversed",
    QT_TRANSLATE_NOOP("Cause", "%1 (%2) is above %3 (%4). Lower the one or raise the other.")};
inline const CauseKind expiryTooShort{
    "expiry_too_short",
    QT_TRANSLATE_NOOP("Cause", "expiry_max_s (%1) is below interval_max_s + tolerance_s (%2), so a healthy "
                               "UI could expire. Raise it, or lower the other two.")};
inline const CauseKind retentionOutOfRange{
    "retention_out_of_range",
    QT_TRANSLATE_NOOP("Cause", "retention_default_s must lie between retention_min_s and retention_max_s.")};
inline const CauseKind ttlOutOfRange{
    "ttl_out_of_range",
    QT_TRANSLATE_NOOP("Cause", "ttl_default_s must lie between ttl_min_s and ttl_max_s.")};
inline const CauseKind variableMustBe{"variable_must_be",
                                      QT_TRANSLATE_NOOP("Cause", "The variable %1 must be %2.")};
inline const CauseKind expectListenAddress{
    "expect_listen_address",
    QT_TRANSLATE_NOOP("Cause", "an IP address and a port, such as \"127.0.0.1:8420\" or \"0.0.0.0:8420\"")};
inline const CauseKind expectServerUrl{
    "expect_server_url",
    QT_TRANSLATE_NOOP("Cause",
                      "an http or https address without a password, such as \"http://192.168.1.5:8420\"")};
inline const CauseKind pathHasControl{
    "path_has_control",
    QT_TRANSLATE_NOOP("Cause", "the path in %1 has a control character, because a backslash in double quotes "
                               "begins an escape. Put it in single quotes, as in 'C:\\folder\\file'.")};
inline const CauseKind providerNeedsUrl{"provider_needs_url",
                                        QT_TRANSLATE_NOOP("Cause", "the provider \"%1\" needs a url.")};
inline const CauseKind expectVariableName{
    "expect_variable_name",
    QT_TRANSLATE_NOOP("Cause",
                      "the name of the environment variable that holds the key, not the key itself")};
inline const CauseKind twoKeySources{
    "two_key_sources", QT_TRANSLATE_NOOP("Cause", "give api_key_env or api_key_file, not both.")};
inline const CauseKind badToolName{
    "bad_tool_name",
    QT_TRANSLATE_NOOP("Cause", "a tool's name must be 1 to 64 ASCII letters, digits, \"_\" or \"-\".")};
inline const CauseKind toolIsBuiltIn{
    "tool_is_built_in", QT_TRANSLATE_NOOP("Cause", "the tool \"%1\" is built in. Give yours another name.")};
inline const CauseKind expectSchema{
    "expect_schema",
    QT_TRANSLATE_NOOP("Cause",
                      "the JSON Schema of an object, in single quotes, such as '{\"type\": \"object\"}'")};
inline const CauseKind toolNeedsDescription{
    "tool_needs_description",
    QT_TRANSLATE_NOOP("Cause", "the tool \"%1\" needs a description, which tells the model when to use it.")};
inline const CauseKind toolNeedsCommand{
    "tool_needs_command",
    QT_TRANSLATE_NOOP("Cause", "the tool \"%1\" needs a command: a list of the program and its arguments.")};
inline const CauseKind unknownProvider{
    "unknown_provider",
    QT_TRANSLATE_NOOP("Cause", "there is no provider \"%1\". Add [providers.%1], or use one of: %2.")};
inline const CauseKind unknownTool{
    "unknown_tool",
    QT_TRANSLATE_NOOP("Cause", "there is no tool \"%1\". Add [tools.%1], or use one of: %2.")};
inline const CauseKind settingsNotEditable{
    "settings_not_editable",
    QT_TRANSLATE_NOOP("Cause",
                      "%1 is laid out in a way that cannot be changed safely. Set %2.%3 to \"%4\" by hand.")};
inline const CauseKind serverTokenUnusable{
    "server_token_unusable",
    QT_TRANSLATE_NOOP("Cause", "The token was refused, but the server cannot use its own %1 token either. "
                               "Run \"mimamori doctor\" on its host.")};
inline const CauseKind keyTooDeep{
    "key_too_deep", QT_TRANSLATE_NOOP("Cause", "a key has over %1 parts, or tables are nested as deeply.")};
inline const CauseKind tooManyKeys{"too_many_keys", QT_TRANSLATE_NOOP("Cause", "the file has over %1 keys.")};
inline const CauseKind tooManyTables{"too_many_tables",
                                     QT_TRANSLATE_NOOP("Cause", "[%1] has over %2 entries.")};
inline const CauseKind unknownFallback{
    "unknown_fallback",
    QT_TRANSLATE_NOOP("Cause", "There is no agent \"%1\" to fall back on. The agents are: %2.")};
inline const CauseKind fallbackLoop{
    "fallback_loop",
    QT_TRANSLATE_NOOP("Cause",
                      "These agents fall back on each other in a loop: %1. Remove one \"fallback\".")};

} // namespace mimamori::causes
