name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

# Each action is at the first major version that runs on Node 24.
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run

  linux:
    runs-on: ubuntu-latest
    # A build needs the glibc that it was made on, so that must not move with the runner's image.
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update && apt-get install --yes --no-install-recommends lintian appstream
      - run: python run.py test-ce
      - run: python run.py build
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.xz

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress --yes
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - run: python run.py test-ce
      - run: python run.py build
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.zip

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [check, linux, others]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
