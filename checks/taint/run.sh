#!/usr/bin/env bash
# Usage: run.sh "BACKEND..." COMMAND...
# On each back end, the command must pass, and must exit with 9 when given a planted leak.
set -euo pipefail
backends=$1
shift
for backend in $backends; do
    export JADESEAL_BACKEND=$backend
    status=0
    "$@" || status=$?
    if [[ $status == 3 ]]; then
        echo "taint: $backend skipped: this CPU lacks it"
        continue
    fi
    [[ $status == 0 ]] || { echo "taint: $backend FAILED" >&2; exit 1; }
    for leak in leak batch-leak generator-leak hash-leak sm9-leak split-leak; do
        status=0
        "$@" $leak 2>/dev/null || status=$?
        [[ $status == 9 ]] || { echo "taint: $backend missed the planted $leak" >&2; exit 1; }
    done
    echo "taint: $backend is clean, and the planted leaks were caught"
done
