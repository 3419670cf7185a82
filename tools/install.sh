#!/usr/bin/env bash
# What "./dev install" and "./dev uninstall" do. Usage: install.sh BUILD_FOLDER | --remove
set -euo pipefail

prefix=$HOME/.local
manifest=$prefix/share/mimamori/installed-files
entry=$prefix/share/applications/mimamori-dashboard.desktop
config=${XDG_CONFIG_HOME:-$HOME/.config}
launchers=("$config"/systemd/user/*.service "$config"/autostart/mimamori-dashboard.desktop)

# The units and login entries that start a program from this folder.
launchers_from() { grep -lsF -- "$1/mimamori" "${launchers[@]}" || true; }

remove_files() {
    [[ -f $manifest ]] || return 0
    xargs --delimiter '\n' --arg-file "$manifest" rm -f
    rm "$manifest"
    find "$prefix"/share/{,doc/}mimamori -type d -empty -delete
}

# A menu does not know the PATH of a shell, so the entry gets the whole path, quoted as its format asks.
point_entry_at_program() {
    local quoted
    quoted=$(sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g' <<<"$prefix/bin/mimamori-dashboard")
    sed -i '/^Exec=/d' "$entry"
    printf 'Exec="%s"\n' "$quoted" >>"$entry"
}

add_to_path() {
    [[ :$PATH: != *":$prefix/bin:"* ]] || return 0
    # Debian's and Ubuntu's own ~/.profile adds the folder once it exists.
    # shellcheck disable=SC2016
    grep -qsF .local/bin "$HOME/.profile" || echo 'PATH=$HOME/.local/bin:$PATH' >>"$HOME/.profile"
    echo "They are on your PATH from the next login. Until then: export PATH=\"\$HOME/.local/bin:\$PATH\""
}

# Only the program knows how to write them, and with which options they were made.
mention_launchers() {
    local found
    found=$(launchers_from "$1")
    [[ -n $found ]] || return 0
    echo "These still start programs in $1:"
    echo "$found"
    echo "Run each one's \"mimamori service install\" again, or choose \"Start at login\" again, from the installed program."
}

install_from() {
    local build component
    build=$(readlink -f "$1")
    remove_files
    for component in cli server dashboard; do
        cmake --install "$build" --prefix "$prefix" --component "$component" >/dev/null
        printf '%s\n' "$(<"$build/install_manifest_$component.txt")" >>"$manifest"
    done
    [[ ! -f $entry ]] || point_entry_at_program
    echo "The programs are in $prefix/bin, and Mimamori is in the menu."
    add_to_path
    mention_launchers "$build/bin"
    echo "Servers that run now go on with their old programs until \"mimamori down\" and \"mimamori up\"."
}

uninstall() {
    local units
    if [[ ! -f $manifest ]]; then
        echo "Nothing is installed in $prefix."
        return
    fi
    units=$(launchers_from /.local/bin | grep '\.service$' || true)
    if [[ -n $units ]]; then
        echo "These units still start the programs. Remove them first, with \"mimamori service uninstall\":" >&2
        echo "$units" >&2
        exit 1
    fi
    launchers_from /.local/bin | xargs --delimiter '\n' rm -f
    remove_files
    echo "The programs are removed. Your settings and stored files stay."
}

if [[ $1 == --remove ]]; then uninstall; else install_from "$1"; fi
