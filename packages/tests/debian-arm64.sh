#!/usr/bin/env bash
# Usage: debian-arm64.sh FOLDER PACKAGE...
# Unpacks Debian's arm64 packages into FOLDER, leaving this machine's own package lists alone.
set -euo pipefail
folder=$1
shift
lists=$(mktemp -d)
trap 'rm -rf "$lists"' EXIT
mkdir -p "$lists/lists/partial" "$folder"
apt=(apt-get -qq -o "Dir::State=$lists" -o "Dir::Cache=$lists" -o Dir::State::status=/dev/null
    -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
(cd "$lists" && "${apt[@]}" download "$@")
for package in "$lists"/*.deb; do
    dpkg-deb --extract "$package" "$folder"
done
