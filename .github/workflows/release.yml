name: Installers

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle carries the Python that built it, and Debian 12's needs only glibc 2.35.
          - os: ubuntu-latest
            container: python:3.11-bookworm
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "\"${GITHUB_REF_NAME#v}\"" engines/version.py

      - name: Install the Linux libraries
        if: runner.os == 'Linux'
        run: .ci/libraries
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - run: python packaging/run.py build

      - name: Install and smoke-test on Linux
        if: runner.os == 'Linux'
        run: |
          apt-get install -y ./dist/*.deb
          python packaging/smoke.py /usr/bin/facedown
          tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
          python packaging/smoke.py "$RUNNER_TEMP/facedown/facedown"
      - name: Install and smoke-test on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
          python packaging/smoke.py "$env:LOCALAPPDATA/Programs/Facedown/facedown-cli.exe"
      - name: Mount and smoke-test on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          codesign --verify --deep "$RUNNER_TEMP/image/Facedown.app"
          python packaging/smoke.py "$RUNNER_TEMP/image/Facedown.app/Contents/MacOS/facedown"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/*
          if-no-files-found: error

  oldest-linux:
    needs: build
    runs-on: ubuntu-latest
    container: ubuntu:22.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: Linux
          path: dist
      - name: Install and smoke-test the Debian package
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y python3 ./dist/*.deb
          python3 packaging/smoke.py /usr/bin/facedown

  draft-release:
    if: github.ref_type == 'tag'
    needs: oldest-linux
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
