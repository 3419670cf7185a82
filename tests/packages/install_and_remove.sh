#!/usr/bin/env bash
# Runs in the minimal system of packaging/debian/try.sh, where /srv holds the packages.
set -euo pipefail
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND" >&2' ERR
cd /srv
export DEBIAN_FRONTEND=noninteractive

add() {
    echo "== $1"
    apt-get install -y -qq --no-install-recommends ./"$1"_*.deb >/dev/null
}
has_no() { ! dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>/dev/null | grep -x installed >/dev/null; }
as_operator() { runuser --user operator1 -- "$@"; }

useradd --create-home operator1

add mimamori
has_no 'libqt6gui6*' 'libqt6widgets6*' 'libqt6httpserver6*'
as_operator mimamori host-id
zgrep -q 'mimamori register' /usr/share/man/man1/mimamori.1.gz
# shellcheck source=/dev/null
source /usr/share/bash-completion/completions/mimamori
COMP_WORDS=(mimamori status --wa) COMP_CWORD=2
_mimamori mimamori --wa status
[[ ${COMPREPLY[*]} == --watch ]]

add mimamori-server
has_no 'libqt6gui6*' 'libqt6widgets6*'
as_operator /srv/main_job.sh

add mimamori-dashboard
as_operator env QT_QPA_PLATFORM=offscreen mimamori-dashboard --version
compgen -G '/usr/lib/*/qt6/plugins/platforms/libqxcb.so'

add python3-mimamori-uiclient
as_operator python3 -c 'import mimamori_uiclient'

add libmimamori-dev
test -e /usr/include/mimamori/uiclient.h
find /usr/lib -name MimamoriConfig.cmake | grep .

echo "== Removing them"
apt-get purge -y -qq mimamori python3-mimamori-uiclient libmimamori-dev >/dev/null
test -z "$(find /etc /usr -ipath '*mimamori*')"
test -s ~operator1/.local/state/mimamori/registry.json
echo "The packages work."
