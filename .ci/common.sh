# shellcheck shell=bash
# What the scripts beside this one share. It moves to the project's folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Outside the clone, so that the next run reuses it.
cache=${XDG_CACHE_HOME:-$HOME/.cache}
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$cache/alternation-ci}
tools=$cache/alternation-tools
dist=$PWD/target/downloads
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
export dist version PYTHONDONTWRITEBYTECODE=1

# What the real window needs in order to be played on a display of its own.
export display_packages=(dbus libegl1 libgl1 libgl1-mesa-dri libxcursor1 libxi6 libxkbcommon-x11-0
    openbox pulseaudio pulseaudio-utils python3 xauth xdotool xvfb)

install_packages() {
    local as_root=()
    dpkg -s "$@" >/dev/null 2>&1 && return
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Prints the folder that holds a conda-forge package: from_conda_forge NAME[=VERSION]
from_conda_forge() {
    local folder=$tools/${1/=/-}
    [ -d "$folder/conda-meta" ] || micromamba create -y -q -p "$folder" -c conda-forge --no-deps "$1" >&2 || return
    echo "$folder"
}

# Without -noreset, a program that connects just as the only other one leaves is turned away.
on_a_display() {
    xvfb-run -a -s "-screen 0 1280x800x24 -noreset" "$@"
}

# Runs Cargo for another system: cargo_for TARGET COMMAND [ARGUMENT…]
# Where the target's standard library is not installed but conda-forge is at hand, it is built from
# source, in a copy of the toolchain that has the source.
cargo_for() {
    local target=$1 command=$2 release toolchain source
    shift 2
    if [ ! -d "$(rustc --print target-libdir --target "$target")" ] && command -v micromamba >/dev/null; then
        release=$(rustc --version | cut -d ' ' -f 2)
        toolchain=$tools/toolchain-$release
        if [ ! -d "$toolchain" ]; then
            source=$(from_conda_forge "rust-src=$release")
            rm -rf "$toolchain.new"
            cp -a "$(rustc --print sysroot)" "$toolchain.new"
            cp -a "$source/lib/rustlib/src" "$toolchain.new/lib/rustlib"
            mv "$toolchain.new" "$toolchain"
        fi
        PATH=$toolchain/bin:$PATH RUSTC_BOOTSTRAP=1 cargo "$command" -Zbuild-std --locked --target "$target" "$@"
    else
        [ -d "$(rustc --print target-libdir --target "$target")" ] || rustup target add "$target"
        cargo "$command" --locked --target "$target" "$@"
    fi
}
