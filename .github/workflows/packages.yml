# Builds the packages on Linux, then runs them on the real systems that `make test-dist` can only
# emulate or inspect. It has not run yet.
name: packages

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: "3.11" }
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: "17" }
      - uses: actions/setup-node@v4
        with: { node-version: "20" }
      - run: make dist
      - uses: actions/upload-artifact@v4
        with: { name: dist, path: build/dist, if-no-files-found: error }

  run:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: "3.11" }
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: "17" }
      - uses: actions/setup-node@v4
        with: { node-version: "20" }
      - uses: actions/download-artifact@v4
        with: { name: dist, path: build/dist }
      - run: python -m pip install -c scripts/requirements.txt pytest
      - run: python -m pytest packages/tests/test_exchange.py packages/tests/test_windows.py

  # No JVM for musl can be had where `make test-dist` runs, so the jar meets one here.
  alpine:
    needs: build
    runs-on: ubuntu-24.04
    container: alpine:3.22
    timeout-minutes: 30
    steps:
      - run: apk add build-base cmake openjdk17-jdk openssl py3-pip py3-pytest
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: dist, path: build/dist }
      - run: python3 -m pytest packages/tests/test_exchange.py -k 'native or cmake'
