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
    # The oldest runner, since the executable needs a glibc at least as new as the builder's.
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Test, lint, build and smoke-test
        run: .ci/run
      - uses: actions/upload-artifact@v4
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
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Test
        # With CI unset, the tests that need an X server or speech-dispatcher skip. The Linux job runs them.
        run: env -u CI python tools/run.py test
      - name: Build
        run: python tools/run.py build
      - name: Smoke-test the unpacked archive
        working-directory: ${{ runner.temp }}
        run: |
          ${{ matrix.unpack }}
          "./${{ matrix.program }}" --self-test
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*.zip
          if-no-files-found: error
