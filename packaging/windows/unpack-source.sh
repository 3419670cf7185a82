#!/usr/bin/env bash
# Unpacks one of Debian's source packages.
# Usage: unpack-source.sh PACKAGE RELEASE FOLDER [upstream]   With the last word, it is without Debian's patches.
set -euo pipefail

folder=$(readlink -m "$3")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# With package lists of its own, so that the machine's need no deb-src lines.
apt_get() {
    apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=- \
        -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)" "$@"
}

echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian $2 main" >sources.list
mkdir -p lists/partial "${folder%/*}"
apt_get update
if [[ ${4:-} == upstream ]]; then
    apt_get source --download-only --tar-only "$1/$2"
    mkdir unpacked
    tar --extract --file ./*.orig.tar.* --directory unpacked --strip-components 1
else
    apt_get source --download-only "$1/$2"
    dpkg-source --no-check --extract ./*.dsc unpacked >/dev/null
fi
rm -rf "$folder"
mv unpacked "$folder"
