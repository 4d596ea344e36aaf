#!/usr/bin/env bash
# Zig, as cargo-zigbuild calls it, with three things put right.
set -euo pipefail
added=()
for argument in "$@"; do
    # cargo-zigbuild drops rustc's list of a DLL's exports, and the DLL would export every symbol.
    if [[ $argument == */symbols.o && -e ${argument%/*}/list.def ]]; then
        added=("${argument%/*}/list.def")
    fi
    # Zig would link a program for musl statically, whatever rustc was told.
    if [[ $argument == *-linux-musl ]]; then
        added=(-dynamic)
    fi
    # A library without a name of its own would be named by its path on this machine.
    if [[ $argument == */deps/lib*.dylib && $* != *-install_name* ]]; then
        added=("-Wl,-install_name,@rpath/${argument##*/}")
    fi
done
exec python -m ziglang "$@" "${added[@]}"
