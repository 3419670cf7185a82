# shellcheck shell=bash
# Installs what ./dev needs, after saying what. Where there is no apt, it lists the packages instead.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/mimamori-dev
PATH=$PATH:$cache/bin

has() { command -v "$1" >/dev/null; }
has_apt() { has apt-get && has dpkg-query; }

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

update_package_lists() {
    [[ -n ${lists_are_fresh:-} ]] || as_root apt-get update -qq || echo "Going on with the package lists as they are."
    lists_are_fresh=1
}

need_packages() {
    if ! has_apt; then
        echo "This step needs what Debian calls: $*"
        return
    fi
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing the missing packages: ${missing[*]}"
    update_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

is_offered() { [[ $(apt-cache policy "$1" 2>/dev/null) == *Candidate:\ [0-9]* ]]; }

# Takes one program out of the first package on offer. Installing the package would also start its service.
need_unpacked() {
    local path=$1 name=${1##*/} package folder
    shift
    has "$name" && return
    if ! has_apt; then
        echo "This step needs $name on PATH."
        return
    fi
    update_package_lists
    for package; do is_offered "$package" && break; done
    echo "Unpacking $name from the package $package into $cache/bin"
    folder=$(mktemp -d)
    chmod a+rwx "$folder"
    (cd "$folder" && apt-get download -qq "$package" && dpkg-deb --extract ./*.deb .)
    install -D "$folder/$path" "$cache/bin/$name"
    rm -rf "$folder"
}

need_build_tools() {
    need_packages g++ cmake ninja-build ccache git qt6-base-dev qt6-httpserver-dev qt6-websockets-dev qt6-tools-dev \
        qt6-tools-dev-tools qt6-l10n-tools libtomlplusplus-dev nlohmann-json3-dev qt6-qpa-plugins libqt6sql6-sqlite \
        qtkeychain-qt6-dev libsecret-1-0 libqrcodegencpp-dev libjs-marked libedit-dev
}

# A new container often has none, and without one no UI can tell which host it is on.
need_machine_id() {
    grep -Eqs '^[0-9a-f]{32}' /etc/machine-id && return
    echo "Creating /etc/machine-id, which is missing or empty"
    tr -d - </proc/sys/kernel/random/uuid | as_root tee /etc/machine-id >/dev/null
}

need_chromium() {
    has chromium || has chromium-browser || has google-chrome && return
    has_apt && update_package_lists
    need_packages "$(is_offered chromium && echo chromium || echo chromium-browser)"
}

# Each package gets an environment of its own: in one with llama.cpp, Ollama's model process crashes.
need_from_conda() {
    local program=$1 package=$2 prefix=$cache/${2%%=*} name=${3:-$1}
    has "$name" && return
    if ! has micromamba; then
        echo "The tests need $name on PATH, or micromamba to fetch it from conda-forge."
        return
    fi
    if [[ ! -x $prefix/bin/$program ]]; then
        echo "Installing $package from conda-forge into $prefix"
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$package"
    fi
    mkdir -p "$cache/bin"
    ln -sf "$prefix/bin/$program" "$cache/bin/$name"
}

need_ollama() { need_from_conda ollama 'ollama=0.24.0=cpu*'; }
need_llama_server() { need_from_conda llama-server 'llama.cpp=9222=cpu*'; }
need_powershell() { need_from_conda pwsh 'powershell=7'; }
# MCP's conformance suite does not run on Debian's.
need_newest_node() { need_from_conda node 'nodejs=26' node-newest; }

need_desktop_tools() {
    need_packages xvfb tint2 openbox xdotool fonts-noto-cjk
}

need_node_modules() {
    has node || need_packages nodejs
    [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
    has npm || need_packages npm
    npm ci --loglevel=error --no-audit --no-fund >/dev/null
}

need_test_tools() {
    need_desktop_tools
    need_packages python3 util-linux mount iproute2 systemd dbus-user-session libglib2.0-bin dbus-daemon gnome-keyring openssl \
        zbar-tools desktop-file-utils python3-pip python3-venv python3-setuptools python3-wheel python3-mypy \
        qt6-declarative-dev qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript
    has npm || need_packages npm
    need_machine_id
    need_chromium
    need_unpacked usr/bin/promtool promtool prometheus
    need_unpacked usr/sbin/nginx nginx
    need_ollama
    need_llama_server
    need_powershell
    need_newest_node
    need_node_modules
}

need_windows_tools() {
    need_build_tools
    need_packages g++-mingw-w64-x86-64-posix qt6-base-private-dev dpkg-dev wine wine64 nsis xauth
    need_desktop_tools
    need_packages python3 xclip imagemagick
    [[ -e $cache/python-windows/python.exe ]] && return
    if ! has micromamba; then
        echo "The tests of the Python client need micromamba, to fetch a Python for Windows from conda-forge."
        return
    fi
    echo "Installing Python for Windows from conda-forge into $cache/python-windows"
    micromamba create --yes --quiet --prefix "$cache/python-windows" --platform win-64 --channel conda-forge python=3.11
}

need_lint_tools() {
    need_packages clang-format-19 clang-tidy-19 shellcheck python3-flake8 python3-mypy g++-mingw-w64-x86-64-posix
    need_node_modules
}
