#!/usr/bin/env bash
# Runs a command in a minimal Debian of its own, which is made on first use. Needs root.
# Usage: debianroot.sh SUITE ROOT [FOLDER:PLACE]... -- COMMAND...
# Each FOLDER of this machine appears at PLACE. The mounts and every process end with the command.
set -euo pipefail

make_root() {
    [[ -e $root/.complete ]] && return
    echo "Installing a minimal Debian ($suite) into $root"
    rm -rf --one-file-system "$root"
    mkdir -p "$root"
    debootstrap --variant=minbase "$suite" "$root" >/dev/null
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/unsafe-io"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
    touch "$root/.complete"
}

enter_root() {
    cp --dereference /etc/hosts /etc/resolv.conf "$root/etc/"
    mount --bind "$root" "$root"
    mount -t proc proc "$root/proc"
    mount --rbind /dev "$root/dev"
    mount --rbind /sys "$root/sys"
    while [[ $1 != -- ]]; do
        mkdir -p "$root/${1##*:}"
        mount --bind "${1%:*}" "$root/${1##*:}"
        shift
    done
    shift
    # Not chroot: the kernel gives no user namespace to a process in one, and tests make such namespaces.
    cd "$root"
    pivot_root . mnt
    hash -r
    umount --lazy /mnt
    env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin ${http_proxy:+"http_proxy=$http_proxy"} "$@"
}

if ((BASHPID != 1)); then
    exec unshare --mount --pid --fork --kill-child --mount-proc "$0" "$@"
fi
suite=$1
root=$2
shift 2
make_root
enter_root "$@"
