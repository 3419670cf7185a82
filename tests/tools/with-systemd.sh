#!/bin/bash
# usage: with-systemd.sh TEST [ARGUMENTS...]
# Runs a built test as "nobody" beside a private "systemd --user" and its bus, in namespaces and a cgroup of
# their own. The test and the programs are copied in, since nobody may be able to read the build folder.
# Where that is impossible, the test runs without MIMAMORI_TEST_SYSTEMD_PID, and says what it lacks.
set -eu
user=65534
manager=/lib/systemd/systemd

case ${STAGE:-outside} in
outside)
    cgroup=$(findmnt -nt cgroup2 -o TARGET | head -1)$(sed -n 's/^0:://p' /proc/self/cgroup)/mimamori-test-$$
    if ((EUID != 0)) || [[ ! -x $manager || $cgroup != /sys/* ]] || ! unshare -mpfC true || ! mkdir "$cgroup"; then
        exec "$@"
    fi
    trap 'echo 1 >"$cgroup/cgroup.kill"
          until find "$cgroup" -depth -type d -delete 2>/dev/null; do sleep .05; done' EXIT
    (
        echo $BASHPID >"$cgroup/cgroup.procs"
        STAGE=namespaces exec unshare -mpfC --mount-proc --kill-child "$0" "$@"
    )
    ;;
namespaces)
    mount -t tmpfs -o mode=755 tmpfs /run
    mount -t cgroup2 none /sys/fs/cgroup
    chown $user /sys/fs/cgroup{,/cgroup.procs,/cgroup.subtree_control,/cgroup.threads}
    # Every unit has to quote this folder's name.
    # shellcheck disable=SC2016
    programs='/run/my programs 100%h $HOME'
    install -d /run/systemd/system /run/user "$programs"
    install -d -m700 -o $user /run/user/$user /run/home
    install "$0" "$1" "${1%/*}"/../../bin/mimamori{,-brain,-web} "${1%/*}"/../../packaging/linux/*.service "$programs"
    install -m644 "${0%/*}/windows-cmdlets.ps1" "$programs"
    if pwsh=$(command -v pwsh); then
        pwsh=$(readlink -f "$pwsh")
        mount --mkdir --bind "${pwsh%/*/*}" /run/powershell
    fi
    cd /
    setpriv --reuid $user --regid $user --clear-groups env -i STAGE=user ${CI:+CI=1} PATH=/usr/bin:/bin:/run/powershell/bin \
        LANG=C.UTF-8 HOME=/run/home XDG_RUNTIME_DIR=/run/user/$user \
        DBUS_SESSION_BUS_ADDRESS=unix:path=/run/user/$user/bus "$programs/${0##*/}" "$programs/${1##*/}" "${@:2}"
    ;;
user)
    $manager --user &
    export MIMAMORI_TEST_SYSTEMD_PID=$!
    for _ in {1..3000}; do
        [[ -S $XDG_RUNTIME_DIR/bus ]] && break
        sleep .01
    done
    gdbus wait --session --timeout 30 org.freedesktop.systemd1
    "$@"
    ;;
esac
