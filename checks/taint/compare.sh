#!/usr/bin/env bash
# Usage: compare.sh QEMU_CPU PROGRAM [ARGUMENT]
# Exits with 9 if the program's instructions or addresses vary with its secrets. See src/replay.rs.
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
export PUBLIC=$folder/public
emulator=(qemu-aarch64 -cpu "$1")
shift
"${emulator[@]}" "$@"
# The secrets as they are, with some bits flipped, all zeros, and all ones.
for secrets in ff00 ff5b 0000 00ff; do
    SECRETS=$secrets "${emulator[@]}" -plugin "build/arm/trace.so,digest=$folder/$secrets" "$@"
    [[ -s $folder/$secrets ]] || { echo "nothing was traced" >&2; exit 1; }
    if ! cmp -s "$folder/ff00" "$folder/$secrets"; then
        diff "$folder/ff00" "$folder/$secrets" | sed -n '2s/^</the traces part within/p' >&2 || true
        exit 9
    fi
done
