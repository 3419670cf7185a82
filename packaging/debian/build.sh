#!/usr/bin/env bash
# Packs what is built in build/ into Debian packages in dist/, and has lintian check them.
set -euo pipefail
cd "$(dirname "$0")/../.."
umask 022

last_commit() { TZ=UTC git log -1 --date=format-local:%Y%m%d%H%M%S --format="$1"; }

release=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build/CMakeCache.txt)
# With the commit's time in the version, apt takes a later build for an upgrade.
PACKAGE_VERSION=$release+$(last_commit %cd.g%h)
PACKAGE_MAINTAINER=${PACKAGE_MAINTAINER:-$(last_commit '%an <%ae>')}
SOURCE_DATE_EPOCH=$(last_commit %ct)
export PACKAGE_BUILD=$PWD/build PACKAGE_VERSION PACKAGE_MAINTAINER SOURCE_DATE_EPOCH

rm -rf build/debian dist/*mimamori*.deb
cpack --config "$PWD/packaging/debian/packages.cmake" -B build/debian >/dev/null
mkdir -p dist
mv build/debian/*.deb dist/
lintian --fail-on error dist/*mimamori*.deb
ls dist/*mimamori*.deb
