#pragma once

#include "protocol/cause.h"

/// Devices that join, and how they reach this host.
namespace mimamori::causes {

inline const CauseKind expectDeviceName{
    "expect_device_name", QT_TRANSLATE_NOOP("Cause", "text of 1 to %1 characters, on one line")};
inline const CauseKind expectRoles{
    "expect_roles",
    QT_TRANSLATE_NOOP("Cause", "a list of one or more of \"conversation\", \"view\" and \"admin\"")};
inline const CauseKind expectAskedRoles{
    "expect_asked_roles", QT_TRANSLATE_NOOP("Cause", "among the roles that the device has asked for")};
inline const CauseKind expectDeviceCode{"expect_device_code",
                                        QT_TRANSLATE_NOOP("Cause", "the six digits that the device shows")};
inline const CauseKind pairingClosed{
    "pairing_closed", QT_TRANSLATE_NOOP("Cause", "No device may join just now. Ask the operator to choose "
                                                 "\"Add a device\", or to run \"mimamori pair\".")};
inline const CauseKind pairingPending{
    "pairing_pending",
    QT_TRANSLATE_NOOP("Cause", "This device waits for the operator to allow it. Its digits are %1.")};
inline const CauseKind tooManyWaiting{
    "too_many_waiting",
    QT_TRANSLATE_NOOP(
        "Cause", "%1 devices are waiting already. Try again when the operator has allowed or refused one.")};
inline const CauseKind joinRefused{
    "join_refused",
    QT_TRANSLATE_NOOP("Cause", "The operator has refused this device, or did not allow it in time.")};
inline const CauseKind noDeviceWithCode{
    "no_device_with_code", QT_TRANSLATE_NOOP("Cause", "No waiting device has these digits. Check them on its "
                                                      "screen; after five minutes it must ask again.")};
inline const CauseKind noSuchDevice{
    "no_such_device",
    QT_TRANSLATE_NOOP("Cause", "There is no such device. It may have been removed already.")};
inline const CauseKind devicesUnusable{
    "devices_unusable",
    QT_TRANSLATE_NOOP(
        "Cause",
        "Put the file back, or choose \"Add a device\" to set it aside and let each device join again.")};
inline const CauseKind listensOnLoopback{
    "listens_on_loopback",
    QT_TRANSLATE_NOOP("Cause", "Other devices cannot reach %1, since it listens on this computer alone. Run "
                               "\"mimamori up --lan\" on the Brain's host.")};
inline const CauseKind noNetworkAddress{
    "no_network_address",
    QT_TRANSLATE_NOOP("Cause", "The Brain's host has no network address. Connect it to the network first.")};
inline const CauseKind windowsNotAsked{
    "windows_not_asked",
    QT_TRANSLATE_NOOP("Cause",
                      "Under WSL other devices use the address of Windows, and Windows did not tell it. Find "
                      "it with \"ipconfig\", and set it as public_url under [brain] and [web].")};
inline const CauseKind forwardingMissing{
    "forwarding_missing",
    QT_TRANSLATE_NOOP("Cause", "Windows does not pass port %1 on to WSL, so other devices cannot get "
                               "through. Run these in an administrator's PowerShell:")};
inline const CauseKind forwardingStale{
    "forwarding_stale",
    QT_TRANSLATE_NOOP("Cause", "Windows passes port %1 on to %2, which is no longer WSL's address. Run these "
                               "in an administrator's PowerShell:")};
inline const CauseKind joinNotStored{
    "join_not_stored",
    QT_TRANSLATE_NOOP("Cause",
                      "The request could not be stored. Ask the operator to run \"mimamori doctor\".")};
inline const CauseKind devicesElsewhere{
    "devices_elsewhere", QT_TRANSLATE_NOOP("Cause", "The devices are kept on the Brain's host. Work there, "
                                                    "or connect this host to its mimamori-web as admin.")};

} // namespace mimamori::causes
