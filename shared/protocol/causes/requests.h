#pragma once

#include "protocol/cause.h"

/// Requests that are malformed, or that get no answer.
namespace mimamori::causes {

inline const CauseKind jsonNotUtf8{
    "json_not_utf8", QT_TRANSLATE_NOOP("Cause", "The text is not UTF-8. Encode the JSON as UTF-8.")};
inline const CauseKind jsonNotObject{
    "json_not_object", QT_TRANSLATE_NOOP("Cause", "The text must be a JSON object, in braces.")};
inline const CauseKind jsonSyntax{
    "json_syntax", QT_TRANSLATE_NOOP("Cause", "The text is not JSON: %1 at byte %2, in line %3.")};
inline const CauseKind fieldMustBe{"field_must_be", QT_TRANSLATE_NOOP("Cause", "\"%1\" must be %2.")};
inline const CauseKind expectKeyPart{
    "expect_key_part",
    QT_TRANSLATE_NOOP("Cause", "a string of 1 to 128 characters without control characters")};
inline const CauseKind expectSessionId{
    "expect_session_id", QT_TRANSLATE_NOOP("Cause", "a UUID. Make up a new one for each conversation")};
inline const CauseKind expectMessage{
    "expect_message",
    QT_TRANSLATE_NOOP("Cause", "a string of whole characters, and not empty unless there are images")};
inline const CauseKind expectOllama{"expect_ollama",
                                    QT_TRANSLATE_NOOP("Cause", "that of an Ollama in config.toml")};
inline const CauseKind expectDryRun{
    "expect_dry_run",
    QT_TRANSLATE_NOOP(
        "Cause",
        "stated, as this agent has tools that act: true to see what they would do, or false to let them")};
inline const CauseKind noAnswer{"no_answer", QT_TRANSLATE_NOOP("Cause", "No answer from %1: %2.")};
inline const CauseKind silentFor{"silent_for", QT_TRANSLATE_NOOP("Cause", "it stayed silent for %1 s")};
inline const CauseKind nothingListens{"nothing_listens", QT_TRANSLATE_NOOP("Cause", "nothing listens there")};
inline const CauseKind notMimamori{
    "not_mimamori",
    QT_TRANSLATE_NOOP("Cause", "%1 answered with status %2, but not as Mimamori does. Check the address.")};

inline const CauseKind notABrain{
    "not_a_brain", QT_TRANSLATE_NOOP("Cause", "%1 answered, but not as a Brain does. Check the address.")};
inline const CauseKind memoryFull{
    "memory_full", QT_TRANSLATE_NOOP("Cause", "The Brain holds as many large questions as it may. Try again "
                                              "in a moment, or raise sessions.max_held_bytes.")};
inline const CauseKind tooManyValues{
    "too_many_values",
    QT_TRANSLATE_NOOP("Cause", "The JSON has over %1 values. Send fewer messages, tools or schemas.")};
inline const CauseKind nestedTooDeeply{"nested_too_deeply",
                                       QT_TRANSLATE_NOOP("Cause", "The JSON is nested over %1 levels deep.")};
inline const CauseKind expectAtMost{"expect_at_most", QT_TRANSLATE_NOOP("Cause", "a list of %1 at most")};
inline const CauseKind expectThink{
    "expect_think", QT_TRANSLATE_NOOP("Cause", "true, false, \"low\", \"medium\" or \"high\"")};
inline const CauseKind expectContext{"expect_context",
                                     QT_TRANSLATE_NOOP("Cause", "text of %1 bytes at most")};
inline const CauseKind jsonUnsound{
    "json_unsound",
    QT_TRANSLATE_NOOP(
        "Cause",
        "The JSON has half of a character, a bare control character or too large a number, at byte %1.")};
inline const CauseKind expectReservationLength{
    "expect_reservation_length",
    QT_TRANSLATE_NOOP("Cause", "a number of seconds from 1 to a year, or null for no end")};

} // namespace mimamori::causes
