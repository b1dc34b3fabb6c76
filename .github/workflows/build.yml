name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/run.py lint
      - run: python packaging/run.py test

  fonts:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: python3 packaging/build.py fonts
      - uses: actions/upload-artifact@v6
        with:
          name: fonts
          path: build/fonts/

  site:
    runs-on: ubuntu-24.04
    outputs:
      address: ${{ steps.pages.outputs.base_url }}
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - run: python3 packaging/build.py site
      - id: pages
        if: github.ref_type == 'tag'
        uses: actions/configure-pages@v6
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  installer:
    needs: [fonts, site]
    env:
      COURTPIECE_SITE: ${{ needs.site.outputs.address }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # A frozen Linux app needs a glibc as new as its builder's, hence the older Ubuntu.
          - { system: ubuntu-24.04, container: "ubuntu:22.04" }
          - { system: windows-2025, container: "" }
          - { system: macos-15, container: "" }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - name: Equip the container
        if: matrix.container
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y ca-certificates git g++ libsqlite3-0 lsb-release
          # The runner's own cached Pythons were built for its newer glibc.
          echo "AGENT_TOOLSDIRECTORY=/opt/pythons" >> "$GITHUB_ENV"
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12.10"
      - uses: actions/download-artifact@v7
        with:
          name: fonts
          path: build/fonts
      - name: Build the installer and run its self-check
        run: python packaging/build.py
      - name: Check that the tag is the version
        if: github.ref_type == 'tag' && runner.os == 'Windows'
        shell: bash
        run: test -f "dist/courtpiece-${GITHUB_REF_NAME#v}-setup.exe"
      - name: Install on Windows, and run the self-check again
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe) /S -Wait
          $game = "$env:LOCALAPPDATA\Programs\Court Piece\courtpiece.exe"
          exit (Start-Process $game --self-check -Wait -PassThru).ExitCode
      - uses: actions/upload-artifact@v6
        with:
          name: installer-${{ matrix.system }}
          path: dist/
          if-no-files-found: error
