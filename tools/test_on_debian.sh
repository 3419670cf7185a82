#!/usr/bin/env bash
# The part of "./dev qt68" and "./dev qt-newest" that runs inside the other Debian. The options go to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/setup.sh

need_build_tools
git config --global --replace-all safe.directory '*'
# What is in question here is the Qt and the compiler, so the optimiser's time is saved.
cmake --preset ci -DCMAKE_CXX_FLAGS_RELEASE=-O0 --log-level=WARNING >/dev/null
cmake --build build --parallel "$(nproc)" -- -k 0
need_test_tools
ctest --preset default --parallel "$(nproc)" "$@"
