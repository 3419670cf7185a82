#!/usr/bin/env bash
# Has MinGW read every Windows-only source, against this machine's Qt headers. That needs no Qt for Windows, and
# so is quick enough for each lint. Usage: check_windows.sh [SOURCE...]
set -euo pipefail
cd "$(dirname "$0")/.."
(($# > 0)) || mapfile -t sources < <(git ls-files --cached --others --exclude-standard '*_windows.cpp' 'tests/windows/*.cpp')
sources+=("$@")

folder=build/windows-check
headers=$(qmake6 -query QT_INSTALL_HEADERS)
compile=(env CCACHE_DEPEND=1 'CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime'
    ccache x86_64-w64-mingw32-g++-posix -std=c++20 -MD
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers -Werror
    -DUNICODE -DQT_NO_KEYWORDS -DQT_NO_CAST_FROM_ASCII -DQT_NO_CAST_TO_ASCII
    -I"$folder" -Ibrain -Icli -Idashboard-gui -Ishared -Itests -Iuiclient/include
    -isystem "$(qmake6 -query QT_INSTALL_ARCHDATA)/mkspecs/win32-g++"
    -isystem "$headers" -isystem "$headers/QtCore" -isystem "$headers/QtNetwork" -isystem "$headers/QtTest")

mkdir -p "$folder"
printf '#include <%s>\n' QCoreApplication QDir QJsonObject QProcess QTimer QUrl QUuid chrono optional >"$folder/qt.h"
"${compile[@]}" -c -x c++-header "$folder/qt.h" -o "$folder/qt.h.gch"
for source in "${sources[@]}"; do
    mkdir -p "$folder/${source%/*}"
    # An empty one stands in for moc's output.
    [[ $source != tests/* ]] || touch "$folder/$(basename "$source" .cpp).moc"
done
printf '%s\n' "${sources[@]}" | xargs --max-procs "$(nproc)" -I{} "${compile[@]}" -include "$folder/qt.h" -c {} -o "$folder/{}.o"
