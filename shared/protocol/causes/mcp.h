#pragma once

#include "protocol/cause.h"

/// What is wrong with an MCP server, or with its settings.
namespace mimamori::causes {

inline const CauseKind mcpNotStarted{
    "mcp_not_started",
    QT_TRANSLATE_NOOP("Cause", "Its program cannot be started. Check \"command\" in config.toml: the program "
                               "and each argument are a text of their own.")};
inline const CauseKind mcpEnded{"mcp_ended",
                                QT_TRANSLATE_NOOP("Cause", "Its program has ended with exit code %1.")};
inline const CauseKind mcpSilent{
    "mcp_silent",
    QT_TRANSLATE_NOOP(
        "Cause",
        "It did not answer within %1 s. If it needs longer, raise \"timeout_s\" or \"start_timeout_s\".")};
inline const CauseKind mcpFloods{
    "mcp_floods",
    QT_TRANSLATE_NOOP("Cause", "It sent too much: a message of over 8 MB, or thousands in a second.")};
inline const CauseKind mcpUnreachable{"mcp_unreachable",
                                      QT_TRANSLATE_NOOP("Cause", "It cannot be reached. %1")};
inline const CauseKind mcpCut{"mcp_cut",
                              QT_TRANSLATE_NOOP("Cause", "It closed the connection without an answer.")};
inline const CauseKind mcpHttpStatus{
    "mcp_http_status",
    QT_TRANSLATE_NOOP(
        "Cause", "It answered with the HTTP status %1. Check \"url\" and \"api_key_file\" in config.toml.")};
inline const CauseKind mcpRefused{
    "mcp_refused", QT_TRANSLATE_NOOP("Cause", "It refused the request \"%1\", with the code %2.")};
inline const CauseKind mcpVersion{
    "mcp_version", QT_TRANSLATE_NOOP("Cause", "It speaks no version of the protocol that the Brain knows.")};
inline const CauseKind mcpSecretUnusable{
    "mcp_secret_unusable",
    QT_TRANSLATE_NOOP("Cause", "The file that \"%1\" names is missing, empty or not one line.")};
inline const CauseKind mcpNameRefused{
    "mcp_name_refused",
    QT_TRANSLATE_NOOP("Cause", "A model takes only names of up to 64 letters, digits, \"_\" and \"-\".")};
inline const CauseKind mcpNameTaken{"mcp_name_taken",
                                    QT_TRANSLATE_NOOP("Cause", "Another tool has this name.")};
inline const CauseKind mcpLacksTools{
    "mcp_lacks_tools",
    QT_TRANSLATE_NOOP("Cause",
                      "It does not offer what is granted: %1. \"mimamori tools\" lists what it offers.")};
inline const CauseKind mcpUnknownTool{
    "mcp_unknown_tool",
    QT_TRANSLATE_NOOP("Cause", "there is no tool \"%1\". An MCP server's tools are granted one by one, with "
                               "no pattern, as %2. \"mimamori tools\" lists every name.")};
inline const CauseKind mcpHasArgs{
    "mcp_has_args",
    QT_TRANSLATE_NOOP(
        "Cause", "The arguments belong in \"command\", which is one list: [\"npx\", \"-y\", \"package\"]")};
inline const CauseKind badMcpName{
    "bad_mcp_name", QT_TRANSLATE_NOOP("Cause", "An MCP server's name takes up to 32 ASCII letters, digits "
                                               "and \"-\", with single \"_\" between them.")};
inline const CauseKind mcpNeedsOneWay{
    "mcp_needs_one_way",
    QT_TRANSLATE_NOOP("Cause", "The MCP server \"%1\" needs either \"command\" or \"url\".")};
inline const CauseKind mcpKeyMisfits{
    "mcp_key_misfits",
    QT_TRANSLATE_NOOP("Cause",
                      "\"env\" and \"env_files\" go with \"command\", and \"api_key_file\" with \"url\".")};

} // namespace mimamori::causes
