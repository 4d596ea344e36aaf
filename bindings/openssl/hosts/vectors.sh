#!/usr/bin/env bash
# Usage: vectors.sh SUITE FOLDER [PREFIX]
# Takes OpenSSL's source from that suite of this machine's Debian mirror ("" is the machine's own), and
# leaves its SM vectors and its own runner, evp_test, built for the OpenSSL under PREFIX.
set -euo pipefail
# shellcheck disable=SC2016
read -r mirror own < <(apt-get indextargets --format '$(REPO_URI) $(CODENAME)' 'Label: Debian' | sort -u)
prefix=${3:-/usr}
rm -rf "$2"
mkdir -p "$2/source/lists/partial"
cd "$2/source"

echo "deb-src $mirror ${1:-$own} main" >sources.list
apart=(-qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)")
apt-get "${apart[@]}" update
# The oldest is nearest to the hosts that we pin.
read -r version < <(apt-cache "${apart[@]}" showsrc openssl | sed -n 's/^Version: //p' | sort -V)
apt-get "${apart[@]}" source --download-only "openssl=$version"
tar -xf openssl_*.orig.tar.gz --strip-components=1 --wildcards '*/test/testutil*' '*/test/evp_test.c' \
    '*/30-test_evp_data' '*/apps/lib/opt.c' '*.h'

# The public headers must be the installed ones.
rm -rf include/openssl
# evp_test has its own of these two.
rm test/testutil/test_{cleanup,options}.c
cc -w -I"$prefix/include" -I. -Iinclude -Iapps/include -o ../evp_test test/evp_test.c test/testutil/*.c \
    apps/lib/opt.c -L"$prefix/lib" -lcrypto
cp test/recipes/30-test_evp_data/evp*_sm[234].txt ..
cd ..
rm -rf source
