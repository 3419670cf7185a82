#!/usr/bin/env bash
# Installs the packages in dist/ into a minimal system of this one's release, and uses them there. Needs root.
# Usage: try.sh CACHE
set -euo pipefail
cd "$(dirname "$0")/../.."
cache=$1
if ! grep -qx ID=debian /etc/os-release; then
    echo "The packages can be tried only on Debian: they fit the release that they were built on." >&2
    exit 2
fi
suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT

tools/debianroot.sh "$suite" "$cache/minimal-$suite" -- apt-get update -qq
cp -a "$cache/minimal-$suite" "$scratch/root"
install -D -t "$scratch/root/srv" dist/*mimamori*.deb tests/packages/*.sh
python3 tests/tools/make_tiny_gguf.py --stop "$scratch/root/srv/tiny.gguf"
chmod -R a+rX "$scratch/root/srv"
tr -d - </proc/sys/kernel/random/uuid >"$scratch/root/etc/machine-id"

ollama=()
[[ -d $cache/ollama ]] && ollama=("$cache/ollama:/opt/ollama")
tools/debianroot.sh "$suite" "$scratch/root" "${ollama[@]}" -- /srv/install_and_remove.sh
