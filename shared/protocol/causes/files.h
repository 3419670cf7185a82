#pragma once

#include "protocol/cause.h"

/// Files that cannot be read or written, or are damaged.
namespace mimamori::causes {

inline const CauseKind cannotRead{
    "cannot_read", QT_TRANSLATE_NOOP("Cause", "Cannot read %1: %2. Check the file and its permissions.")};
inline const CauseKind notUnicode{
    "not_unicode",
    QT_TRANSLATE_NOOP("Cause", "%1, line %2: the text is neither UTF-8 nor UTF-16. Save the file as UTF-8.")};
inline const CauseKind cannotWrite{
    "cannot_write",
    QT_TRANSLATE_NOOP("Cause", "Cannot write %1: %2. Check the free space and the permissions.")};
inline const CauseKind isFolder{"is_folder", QT_TRANSLATE_NOOP("Cause", "it is a folder")};
inline const CauseKind lockHeld{"lock_held", QT_TRANSLATE_NOOP("Cause", "Another process holds %1.")};
inline const CauseKind lockHolderUnknown{"lock_holder_unknown",
                                         QT_TRANSLATE_NOOP("Cause", "Cannot ask who holds %1: %2.")};
inline const CauseKind fileEmpty{"file_empty",
                                 QT_TRANSLATE_NOOP("Cause", "It is empty or holds only zero bytes.")};
inline const CauseKind noFormatVersion{"no_format_version",
                                       QT_TRANSLATE_NOOP("Cause", "It states no format version.")};
inline const CauseKind badFormatVersion{
    "bad_format_version",
    QT_TRANSLATE_NOOP("Cause", "Its \"version\" must be a whole number from 1, without quotes.")};
inline const CauseKind newerFormat{
    "newer_format", QT_TRANSLATE_NOOP("Cause", "%1 is in format version %2, which is newer than this release "
                                               "knows. It was left untouched; update Mimamori to use it.")};
inline const CauseKind fileDamaged{"file_damaged", QT_TRANSLATE_NOOP("Cause", "%1 is damaged. %2")};
inline const CauseKind fileMissing{"file_missing", QT_TRANSLATE_NOOP("Cause", "%1 does not exist.")};
inline const CauseKind noTargetList{"no_target_list",
                                    QT_TRANSLATE_NOOP("Cause", "It has no list of targets.")};
inline const CauseKind noWarningList{"no_warning_list",
                                     QT_TRANSLATE_NOOP("Cause", "It has no list of warnings.")};
inline const CauseKind fileLocked{
    "file_locked",
    QT_TRANSLATE_NOOP("Cause", "Another program keeps %1 locked. Try again, or end that program.")};
inline const CauseKind sqliteMissing{
    "sqlite_missing",
    QT_TRANSLATE_NOOP("Cause", "Qt's SQLite driver is missing. Install it (libqt6sql6-sqlite).")};

inline const CauseKind historyDamaged{
    "history_damaged", QT_TRANSLATE_NOOP("Cause", "%1 is damaged: %2. Restore it from a backup, or move it "
                                                  "and its -wal file aside to begin with no conversations.")};
inline const CauseKind startAgain{"start_again", QT_TRANSLATE_NOOP("Cause", "Then start the Brain again.")};
inline const CauseKind fileTooLarge{"file_too_large",
                                    QT_TRANSLATE_NOOP("Cause", "%1 is over the limit of %2 bytes.")};
inline const CauseKind fileReplaced{"file_replaced",
                                    QT_TRANSLATE_NOOP("Cause", "it was moved or replaced meanwhile")};
inline const CauseKind homeMissing{
    "home_missing",
    QT_TRANSLATE_NOOP("Cause",
                      "The home %1 has been moved or removed, so nothing can be stored. Put it back.")};
inline const CauseKind sessionDamaged{
    "session_damaged",
    QT_TRANSLATE_NOOP("Cause", "%1 is damaged in line %2. Restore it from a backup, or delete the session.")};
inline const CauseKind noteDamaged{
    "note_damaged", QT_TRANSLATE_NOOP("Cause", "this is not a note. Mend or remove the line.")};
inline const CauseKind restoreUnfinished{
    "restore_unfinished",
    QT_TRANSLATE_NOOP("Cause",
                      "Restoring a backup into %1 did not finish. Run \"mimamori backup --restore\" again.")};
inline const CauseKind notDevices{"not_devices",
                                  QT_TRANSLATE_NOOP("Cause", "It does not hold a list of devices.")};

} // namespace mimamori::causes
