#!/usr/bin/env bash
# Makes Qt Base and QtKeychain for Windows from Debian's source packages.
# Usage: make-qt.sh PREFIX [OPTIONS]   The options go to the CMake run that configures Qt.
# The work is done in PREFIX.work, so a run that was interrupted carries on where it stopped.
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
toolchain=$here/mingw.cmake
prefix=$(readlink -m "$1")
shift
work=$prefix.work
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# Debian's source lacks what tabletevent and SQLite's driver need. The rest is not used, and takes time to build.
unused_features=(tabletevent sql dbus xml printsupport opengl dynamicgl vulkan openssl icu glib zstd brotli pkg_config
    system_zlib jpeg gif freetype textmarkdownreader textmarkdownwriter textodfwriter pdf androiddeployqt windeployqt
    qmake mdiarea wizard fontdialog colordialog undoview dial lcdnumber tuiotouch direct2d1_1 concurrent)

# Qt's own tools come from this machine's Qt, so the source has to be that of this machine's release.
download() {
    "$here/unpack-source.sh" qt6-base "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" qtbase
    "$here/unpack-source.sh" qtkeychain trixie qtkeychain upstream
    sed -i '\|/utf-8|d' qtkeychain/qtkeychain/CMakeLists.txt # a flag that only MSVC knows
    touch downloaded
}

make_qtbase() {
    local off=("${unused_features[@]/#/-DFEATURE_}")
    [[ -f qtbase-build/build.ninja ]] || cmake -S qtbase -B qtbase-build -G Ninja --log-level=WARNING \
        -DCMAKE_TOOLCHAIN_FILE="$toolchain" -DCMAKE_INSTALL_PREFIX="$prefix" -DQT_QMAKE_TARGET_MKSPEC=win32-g++ \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake" \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON -DBUILD_WITH_PCH=ON \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG" \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no -DFEATURE_schannel=ON "${off[@]/%/=OFF}" "$@"
    cmake --build qtbase-build --parallel "$jobs"
    cmake --install qtbase-build --strip >/dev/null
}

make_qtkeychain() {
    cmake -S qtkeychain -B qtkeychain-build -G Ninja --log-level=WARNING \
        -DCMAKE_TOOLCHAIN_FILE="$prefix/lib/cmake/Qt6/qt.toolchain.cmake" -DQT_CHAINLOAD_TOOLCHAIN_FILE="$toolchain" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release \
        -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF -DBUILD_TEST_APPLICATION=OFF -DBUILD_TESTING=OFF
    cmake --build qtkeychain-build --parallel "$jobs"
    cmake --install qtkeychain-build --strip >/dev/null
}

mkdir -p "$work"
cd "$work"
[[ -f downloaded ]] || download
make_qtbase "$@"
make_qtkeychain
cd /
rm -rf "$work"
