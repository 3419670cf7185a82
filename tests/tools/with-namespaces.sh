#!/bin/sh
# usage: with-namespaces.sh TEST [ARGUMENTS...]
# Runs a test in namespaces of its own, where it may mount file systems and make networks without being root.
# Where that is impossible, the test runs without MIMAMORI_TEST_NAMESPACES, and says what it lacks.
PATH=$PATH:/usr/sbin:/sbin
# These tests simulate what a sync keeps, so the real one would only cost time.
[ ! -w /dev/shm ] || export TMPDIR=/dev/shm
unshare -Urmn ip link set lo up || exec "$@"
# shellcheck disable=SC2016
MIMAMORI_TEST_NAMESPACES=1 exec unshare -Urmn sh -c 'ip link set lo up && exec "$@"' sh "$@"
