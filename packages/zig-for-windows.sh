#!/usr/bin/env bash
# Zig, as cargo-zigbuild calls it for Windows. That drops rustc's list of a DLL's exports, and the DLL
# would then export every symbol in it. The list lies beside symbols.o.
set -euo pipefail
exports=()
for argument in "$@"; do
    if [[ $argument == */symbols.o && -e ${argument%/*}/list.def ]]; then
        exports=("${argument%/*}/list.def")
    fi
done
exec python -m ziglang "$@" "${exports[@]}"
