#!/usr/bin/env bash
# Runs a command with a Wine prefix that is ready for Mimamori, on a screen of its own.
# Usage: with-wine.sh PREFIX COMMAND...
set -euo pipefail
[[ -n ${HAS_OWN_SCREEN:-} ]] ||
    HAS_OWN_SCREEN=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1280x900x24' "$0" "$@"

WINEPREFIX=$(readlink -m "$1")
shift
export WINEPREFIX WINEARCH=win64 WINEDEBUG=${WINEDEBUG:--all} LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
# Wine drops the variables that begin with QT_, and gives those with WINEQT_ in their place.
export WINEQT_FORCE_STDERR_LOGGING=1

if [[ ! -e $WINEPREFIX/ready ]]; then
    wine wineboot --init
    wine winecfg -v win10
    for font in Tahoma 'MS Shell Dlg' 'MS Shell Dlg 2'; do
        for key in 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\FontSubstitutes' 'HKCU\Software\Wine\Fonts\Replacements'; do
            wine reg add "$key" /f /v "$font" /d 'Noto Sans CJK JP' >/dev/null
        done
    done
    wineserver --wait
    touch "$WINEPREFIX/ready"
fi

# As on Windows. Wine gives a folder its parent's rights at each change of them, even if told not to.
find "$WINEPREFIX/drive_c/users" -maxdepth 4 -type d -name Temp -exec chmod 700 {} +

# Started from a test, Wine's own processes would keep that test's output open.
wineserver --persistent </dev/null >/dev/null 2>&1 && trap 'wineserver --kill; wineserver --wait' EXIT
wine wineboot </dev/null >/dev/null 2>&1
"$@"
