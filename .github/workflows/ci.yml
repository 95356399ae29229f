name: CI

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      # The tests get Firefox's driver from conda-forge, because Debian 12 has none.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global safe.directory "$PWD" && .ci/run

  # Starting the workflow by hand tries the archives without making a release.
  package:
    if: startsWith(github.ref, 'refs/tags/v') || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: dist
          if-no-files-found: error

  play:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - { archive: macos-arm64.tar.gz, runner: macos-latest }
          # This runner has an ARM processor, and runs Intel's code with Rosetta.
          - { archive: macos-x86_64.tar.gz, runner: macos-latest }
          - { archive: windows-x86_64.zip, runner: windows-latest }
          - { archive: linux-x86_64.tar.gz, runner: ubuntu-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    defaults:
      run:
        shell: bash
    steps:
      # On Windows, git would give the scripts line ends that bash cannot read.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.x"
      - uses: actions/download-artifact@v4
        with:
          name: archives
          path: dist
      - run: scripts/check-archive dist/epicycle-*-${{ matrix.archive }}

  release:
    if: github.event_name == 'push' && startsWith(github.ref, 'refs/tags/v')
    needs: [check, play]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
