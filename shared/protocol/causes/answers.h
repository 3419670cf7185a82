#pragma once

#include "protocol/cause.h"

namespace mimamori::causes {

// What a kind of failure to answer means for the operator, and its remedy.

inline const CauseKind failedForMemory{"failed_for_memory",
                                       QT_TRANSLATE_NOOP("Cause", "The model does not fit in memory.")};
inline const CauseKind remedyMemory{
    "remedy_memory",
    QT_TRANSLATE_NOOP("Cause",
                      "Close what else uses the GPU, unload other models, or choose a smaller model.")};
inline const CauseKind failedToLoad{"failed_to_load",
                                    QT_TRANSLATE_NOOP("Cause", "The model cannot be loaded.")};
inline const CauseKind remedyLoad{
    "remedy_load",
    QT_TRANSLATE_NOOP("Cause",
                      "Fetch the model again, or update its server. The server's log says why it failed.")};
inline const CauseKind failedByCrash{"failed_by_crash",
                                     QT_TRANSLATE_NOOP("Cause", "The model broke off while it answered.")};
inline const CauseKind remedyCrash{
    "remedy_crash",
    QT_TRANSLATE_NOOP("Cause",
                      "Read its server's log. If it happens again, choose a smaller model or context.")};
inline const CauseKind failedInTime{"failed_in_time",
                                    QT_TRANSLATE_NOOP("Cause", "The model does not answer in time.")};
inline const CauseKind remedyTime{
    "remedy_time", QT_TRANSLATE_NOOP("Cause", "Restart its server if that hangs. If the model is merely "
                                              "slow, raise the provider's timeouts in config.toml.")};
inline const CauseKind failedToReach{"failed_to_reach",
                                     QT_TRANSLATE_NOOP("Cause", "The provider cannot be reached.")};
inline const CauseKind failedForKey{"failed_for_key",
                                    QT_TRANSLATE_NOOP("Cause", "The provider does not accept the key.")};
inline const CauseKind remedyKey{
    "remedy_key", QT_TRANSLATE_NOOP("Cause", "Put a valid key where api_key_file or api_key_env says.")};
inline const CauseKind failedForRate{
    "failed_for_rate", QT_TRANSLATE_NOOP("Cause", "The provider takes no more requests for now.")};
inline const CauseKind remedyRate{
    "remedy_rate", QT_TRANSLATE_NOOP("Cause", "Wait a while, or see to the account's limits and credit.")};
inline const CauseKind failedOtherwise{"failed_otherwise",
                                       QT_TRANSLATE_NOOP("Cause", "The provider failed to answer.")};
inline const CauseKind remedyOtherwise{"remedy_otherwise",
                                       QT_TRANSLATE_NOOP("Cause", "Read the provider's own log.")};
inline const CauseKind testCancelled{"test_cancelled",
                                     QT_TRANSLATE_NOOP("Cause", "It was cancelled by a halt or a stop.")};
inline const CauseKind answersFailing{"answers_failing",
                                      QT_TRANSLATE_NOOP("Cause", "The last %1 questions have failed.")};
inline const CauseKind gpuReserved{
    "gpu_reserved",
    QT_TRANSLATE_NOOP("Cause",
                      "The assistant is on a break: its operator keeps the GPU free until further notice.")};
inline const CauseKind gpuReservedUntil{
    "gpu_reserved_until",
    QT_TRANSLATE_NOOP("Cause", "The assistant is on a break: its operator keeps the GPU free until %1.")};

} // namespace mimamori::causes
