#!/usr/bin/env bash
# What "./dev windows" does. Usage: build.sh CACHE [QT] [CMAKE_OPTIONS]
set -euo pipefail
cache=$1
shift
given_qt=
if [[ ${1:--} != -* ]]; then
    given_qt=$(readlink -m "$1")
    shift
fi
here=$(dirname "$(readlink -f "$0")")
cd "$here/../.."

qt=${given_qt:-$cache/qt-windows}
servers=$([[ -n $given_qt ]] && echo ON || echo OFF)
build=$PWD/build/windows
mingw=x86_64-w64-mingw32

need_qt() {
    if [[ -z $given_qt ]]; then
        [[ -d $qt/lib/cmake/Qt6Keychain ]] && return
        echo "Making Qt for Windows in $qt. That is done once, and takes about twenty minutes on two cores."
        "$here/make-qt.sh" "$qt"
        return
    fi
    for module in Qt6Widgets Qt6HttpServer Qt6Sql Qt6Keychain; do
        [[ -d $qt/lib/cmake/$module ]] && continue
        echo "$qt has no lib/cmake/$module. Name a MinGW build of Qt that has it, or name none." >&2
        exit 2
    done
}

# Debian packages it for Linux alone, so its one source file is compiled in.
need_qrcodegen() {
    [[ -f $cache/qrcodegen/cpp/qrcodegen.cpp ]] || "$here/unpack-source.sh" qr-code-generator trixie "$cache/qrcodegen"
}

compile() {
    need_qrcodegen
    # CMake cannot change its Qt, and what an earlier choice has left in bin/ would be packed.
    local choice="$qt $servers $*"
    [[ $(cat "$build/choice" 2>/dev/null) == "$choice" ]] || rm -rf "$build"
    # A folder of its own, since /usr/include would bring Linux's headers along.
    mkdir -p "$build/include"
    ln -sfn /usr/include/toml++ "$build/include/toml++"
    ln -sfn /usr/include/nlohmann "$build/include/nlohmann"
    echo "$choice" >"$build/choice"
    cmake --preset default -B "$build" --log-level=WARNING \
        -DCMAKE_TOOLCHAIN_FILE="$qt/lib/cmake/Qt6/qt.toolchain.cmake" -DQT_CHAINLOAD_TOOLCHAIN_FILE="$here/mingw.cmake" \
        -DQT_HOST_PATH="${QT_HOST_PATH:-/usr}" -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
        -DMIMAMORI_TOML_HEADERS="$build/include" -DMIMAMORI_JSON_HEADERS="$build/include" \
        -DMIMAMORI_MARKED_SCRIPT=/usr/share/javascript/marked/marked.min.js \
        -DMIMAMORI_QRCODEGEN_SOURCE="$cache/qrcodegen/cpp" -DMIMAMORI_BUILD_SERVERS="$servers" "$@" >/dev/null
    cmake --build "$build" --parallel "$(nproc)"
}

# Copies each library that the file needs and Windows does not have, and what those need.
add_libraries_of() {
    local name source
    for name in $("$mingw-objdump" --private-headers "$1" | sed -n 's/^\tDLL Name: //p'); do
        source=$qt/bin/$name
        [[ -f $source ]] || source=$("$mingw-g++-posix" -print-file-name="$name")
        [[ -f $source && ! -f $build/bin/$name ]] || continue
        "$mingw-strip" "$source" -o "$build/bin/$name"
        add_libraries_of "$source"
    done
}

# Makes bin/ a folder that runs wherever it is put.
deploy() {
    local plugin file
    find "$build/bin" -name '*.dll' -delete
    for plugin in platforms/qwindows tls/qschannelbackend $([[ $servers == OFF ]] || echo sqldrivers/qsqlite); do
        install -D "$qt/plugins/$plugin.dll" "$build/bin/$plugin.dll"
    done
    cp "$here/qt.conf" "$build/bin"
    for file in "$build"/bin/*.exe "$build"/bin/*/*.dll; do add_libraries_of "$file"; done
}

add_licences() {
    local package
    install -D --mode 644 --target-directory "$1" /usr/share/common-licenses/{GPL-3,LGPL-3}
    for package in qt6-base-dev qtkeychain-qt6-dev libtomlplusplus-dev nlohmann-json3-dev \
        libqrcodegencpp-dev libjs-marked gcc-mingw-w64-base mingw-w64-common; do
        cp "/usr/share/doc/$package/copyright" "$1/$package.txt" || echo "The package lacks the notices of $package."
    done
}

# shellcheck disable=SC2016
pack() {
    local version name
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
    name=mimamori-$version-windows-x64
    rm -rf "$build/package" dist/mimamori-*-windows-x64*
    mkdir -p "$build/package" dist
    cp -r "$build/bin" "$build/package/Mimamori"
    "$mingw-strip" "$build"/package/Mimamori/*.exe
    cp -r README.md README.ja.md docs uiclient/python/mimamori_uiclient.py "$build/package/Mimamori"
    install -D -m 644 -t "$build/package/Mimamori/mimamori_conversation" uiclient/python/mimamori_conversation/{*.py,py.typed}
    add_licences "$build/package/Mimamori/licences"
    cmake -E chdir "$build/package" cmake -E tar cf "$PWD/dist/$name.zip" --format=zip Mimamori
    (cd "$build/package/Mimamori" && find . -depth -mindepth 1 \
        \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf '!insertmacro RemoveFile "$INSTDIR/%P"\n' \)) |
        tr / '\134' >"$build/package/removal.nsh"
    makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DPACKAGE="$build/package" \
        -DOUTPUT="$PWD/dist/$name-setup.exe" "$here/installer.nsi"
    ls -1 "dist/$name"*
}

run_tests() {
    local folders=("$build/bin" "$qt/bin" "$cache/python-windows" "$cache/python-windows/Library/bin")
    WINEPATH=$(printf 'Z:%s;' "${folders[@]}") WINEQT_PLUGIN_PATH=Z:$build/bin "$here/with-wine.sh" "$cache/wine" \
        ctest --test-dir "$build" --output-on-failure --no-tests=error --timeout 600
}

need_qt
compile "$@"
deploy
run_tests
pack
