name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # An old system, since the executable needs a glibc at least as new as its builder's.
    container: ubuntu:22.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      # The container has no Python, so .ci/run installs both versions with this.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Test, lint, build and smoke-test
        run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/*.tar.gz
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows
            unpack: python -m zipfile --extract "$GITHUB_WORKSPACE"/dist/*.zip .
            program: word-search-studio/word-search-studio.exe
          - system: macos
            unpack: ditto -x -k "$GITHUB_WORKSPACE"/dist/*.zip .
            program: Word Search Studio.app/Contents/MacOS/word-search-studio
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - name: Test
        # With CI unset, the tests that need an X server or speech-dispatcher skip. The Linux job runs them.
        run: env -u CI python tools/run.py test
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - name: Build
        run: python tools/run.py build
      - name: Smoke-test the unpacked archive
        working-directory: ${{ runner.temp }}
        run: |
          ${{ matrix.unpack }}
          "./${{ matrix.program }}" --self-test
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/*.zip
          if-no-files-found: error
