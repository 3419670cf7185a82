# A source tree that merely lies inside some other repository has no commit.
set(commit "")
if(EXISTS ${SOURCE}/.git)
    execute_process(COMMAND git -C ${SOURCE} describe --always --dirty --exclude=*
        OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()

file(CONFIGURE OUTPUT ${OUTPUT} @ONLY CONTENT [[
#include "buildinfo.h"

QString mimamori::buildVersion() { return QString::fromLatin1("@VERSION@"); }
QString mimamori::buildCommit() { return QString::fromLatin1("@commit@"); }
]])
