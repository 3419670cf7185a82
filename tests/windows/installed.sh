#!/usr/bin/env bash
# What an operator does with the installer and the zip, beside the Linux programs of build/bin.
# Usage: with-wine.sh PREFIX installed.sh SETUP ZIP FOLDER   The prefix is spoilt. Pictures are left in FOLDER.
set -euo pipefail
setup=$1 zip=$2 work=$(readlink -m "$3")
here=$(dirname "$(readlink -f "$0")")
bin=$here/../../build/bin
programs="$WINEPREFIX/drive_c/Program Files/Mimamori"
unset MIMAMORI_HOME MIMAMORI_URL BRAIN_URL BRAIN_AUTH_TOKEN
mkdir -p "$work"
cd "$work"

picture() { xdotool mousemove 900 800 sleep 1.5 && import -window root "$work/$1.png"; }

within() {
    local deadline=$((SECONDS + $1))
    shift
    until "$@" &>/dev/null; do
        ((SECONDS < deadline)) || { echo "In vain: $*" >&2 && return 1; }
        sleep 0.2
    done
}
eventually() { within 90 "$@"; }
no() { ! "$@"; }
says() { [[ $("${@:2}" 2>&1 || true) == *"$1"* ]]; }

free_port() { python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'; }
settings() {
    printf '[brain]\nlisten = "127.0.0.1:%s"\n[web]\nlisten = "127.0.0.1:%s"\n' "$1" "$2"
    printf '[providers.local]\nurl = "http://127.0.0.1:%s"\n' "$(free_port)"
}
linux() { MIMAMORI_HOME=$work/linux "$bin/mimamori" "$@"; }
# Wine has this machine's name too, which would make a poor picture of two hosts.
under_another_host_name() {
    unshare --map-root-user --uts true || exec "$@"
    exec unshare --map-root-user --uts sh -c 'hostname linux-box; exec "$@"' sh "$@"
}
windows() { wine "$programs/mimamori.exe" "$@"; }
service_is() { says "\"state\":\"$2\"" service_of "$1"; }
service_of() { "$1" status --json | python3 -c 'import json, sys
print(json.dumps(json.load(sys.stdin)["service"], separators=(",", ":"), ensure_ascii=False))'; }

# The dashboard, worked through its tray menu and the keyboard. There is no window manager.

window() { xdotool search --onlyvisible --name "^$1"; }
has_parts() { (($(xdotool search --onlyvisible --class mimamori-dashboard.exe | wc -l) == $1)); }
rows() {
    xdotool mousemove --window "$(window 'Mimamori$')" 800 500 click 1 sleep 0.3 key ctrl+a ctrl+c sleep 0.3
    xclip -out -selection clipboard
}

open_dashboard() {
    wine "$programs/mimamori-dashboard.exe" --language "$1" &
    eventually has_parts 1
}
quit_dashboard() {
    wine "$programs/mimamori-dashboard.exe" --quit
    eventually has_parts 0
}
# Chooses Start or Stop, and waits for a sign of it. That fails while the dashboard does not offer it yet.
switch_brain() {
    # Wine lets a click fall through the clear parts of an icon.
    xdotool mousemove 16 18 sleep 0.3 mousedown 3 sleep 0.3 mouseup 3
    within 3 has_parts 2 && xdotool sleep 0.3 key Down Down Return && within 15 "$@"
}
has_left() { says '"state"' service_of "$1" && no service_is "$1" "$2"; }
start_brain() { eventually switch_brain has_left "$@"; }
# The button is in the dialog's corner, and does nothing until the dry run has answered.
has_confirmed() {
    local WINDOW WIDTH HEIGHT
    eval "$(xdotool getwindowgeometry --shell "$(window Brain)")"
    [[ -z ${WINDOW:-} ]] || xdotool mousemove --window "$WINDOW" $((WIDTH - 40)) $((HEIGHT - 34)) click 1
    [[ -z ${WINDOW:-} ]]
}
stop_brain() {
    eventually switch_brain window Brain
    eventually has_confirmed
}

run_the_installer() {
    echo "== The installer"
    wine "$setup" /S
    says 'C:\Program Files\Mimamori' wine reg query 'HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\Environment' /v Path
    test -s "$WINEPREFIX/drive_c/ProgramData/Microsoft/Windows/Start Menu/Programs/Mimamori.lnk"
    home=$(wine cmd /c 'echo %LOCALAPPDATA%' | tr -d '\r')
    home=$(winepath "$home")/Mimamori
}

watch_a_brain_on_linux() {
    echo "== The dashboard, with a Brain on Linux"
    local web
    web=$(free_port)
    mkdir -p linux
    settings "$(free_port)" "$web" >linux/config.toml
    linux up --no-window >/dev/null
    { linux token admin && linux token conversation; } | windows connect "127.0.0.1:$web"

    MIMAMORI_HOME=$work/linux under_another_host_name "$bin/mimamori-example-ui" --kind discord-$$ &>/dev/null &
    wine "$programs/mimamori-example-ui.exe" --kind 音声 &>/dev/null &
    eventually windows register 音声
    eventually windows register discord-$$
    [[ $(windows host-id) != "$(linux host-id)" ]]

    open_dashboard ja
    eventually says 音声 rows
    (($(rows | grep -c 稼働中) == 2))
    picture two-hosts-ja

    stop_brain
    eventually service_is linux stopped
    picture stopped-ja
    start_brain linux stopped
    eventually service_is linux running
    eventually says 稼働中 rows
    quit_dashboard

    open_dashboard en
    eventually says Running rows
    picture two-hosts-en
    quit_dashboard
    windows request-exit 音声 --wait
    windows request-exit discord-$$ --wait
}

run_a_brain_as_a_service() {
    echo "== The dashboard, with the Brain as a Windows service"
    local brain
    brain=$(free_port)
    rm -r "$home"
    mkdir "$home"
    settings "$brain" "$(free_port)" >"$home/config.toml"
    windows service install
    home=$WINEPREFIX/drive_c/ProgramData/Mimamori
    says '"backend":"windows"' service_of windows

    open_dashboard ja
    stop_brain
    eventually says STOPPED wine sc query mimamori-brain
    picture service-stopped-ja
    start_brain windows stopped
    eventually says RUNNING wine sc query mimamori-brain
    eventually service_is windows running
    picture service-running-ja

    windows stop
    python3 -m http.server --bind 127.0.0.1 --directory "$work/linux/logs" "$brain" &>/dev/null &
    local squatter=$!
    eventually bash -c ": </dev/tcp/127.0.0.1/$brain"
    start_brain windows stopped
    eventually service_is windows failed
    says "$brain" service_of windows
    picture service-failed-ja
    quit_dashboard
    open_dashboard en
    picture service-failed-en
    kill $squatter
    start_brain windows failed
    eventually service_is windows running
    quit_dashboard
}

upgrade() {
    echo "== An upgrade, while all is running"
    open_dashboard en
    wine "$setup" /S
    eventually has_parts 0
    [[ ! -e $programs/mimamori-brain.exe ]] || eventually service_is windows running
}

uninstall() {
    echo "== The uninstaller"
    wine "$programs/uninstall.exe" /S
    eventually no test -e "$programs"
    no wine reg query 'HKLM\SYSTEM\CurrentControlSet\Services\mimamori-brain' >/dev/null
    no says Mimamori wine reg query 'HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\Environment' /v Path
    test -s "$home/tokens/admin"
}

use_the_zip() {
    echo "== The zip"
    mkdir '持ち運び 用'
    cmake -E chdir '持ち運び 用' cmake -E tar xf "$zip"
    programs='持ち運び 用/Mimamori'
    [[ $(windows token admin) == "$(cat "$home/tokens/admin")" ]]
    open_dashboard en
    quit_dashboard
}

clean_up() {
    (($1 == 0)) || { echo "FAILED: $2" >&2 && picture failed; }
    linux down &>/dev/null || true
    jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true
}
trap 'clean_up $? "$BASH_COMMAND"' EXIT

tint2 -c "$here/../tools/tray.tint2rc" &>/dev/null &
eventually xdotool search --onlyvisible --class tint2
run_the_installer
watch_a_brain_on_linux
[[ ! -e $programs/mimamori-brain.exe ]] || run_a_brain_as_a_service
upgrade
uninstall
use_the_zip
echo "All went well. The pictures are in $work."
