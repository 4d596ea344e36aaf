#!/usr/bin/env bash
# Usage: build.sh PREFIX
# Builds Tongsuo's two shared libraries and its program. It is a benchmark peer, so it keeps its own
# optimisation flags and gains its optional fast SM2 field. Only features that no test uses are left out.
set -euo pipefail
prefix=$1
work=$prefix-source
rm -rf "$work"
cargo vendor --quiet --locked --manifest-path "$(dirname "$0")/Cargo.toml" "$work" >/dev/null
cd "$work/tongsuo-src/tongsuo"
perl Configure --prefix="$prefix" --libdir=lib "-Wl,-rpath,$prefix/lib" enable-ntls enable-ec_sm2p_64_gcc_128 \
    no-{tests,makedepend,legacy,quic,dgram,cmp,ts,ct,srp,ec2m,ml-dsa,slh-dsa} >/dev/null
make -s build_generated
make -s -j"${JOBS:-2}" apps/openssl
mkdir -p "$prefix"/{bin,lib,include/openssl}
cp -P lib{crypto,ssl}.so* "$prefix/lib"
cp include/openssl/*.h "$prefix/include/openssl"
cp apps/openssl "$prefix/bin"
rm -rf "$work"
