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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python packaging/run.py lint
      - run: python packaging/run.py test

  fonts:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: python3 packaging/build.py fonts
      - uses: actions/upload-artifact@v4
        with:
          name: fonts
          path: build/fonts/

  installer:
    needs: fonts
    strategy:
      fail-fast: false
      matrix:
        # A frozen Linux app runs only on systems as new as its builder, hence the older Ubuntu.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: fonts
          path: build/fonts
      - name: Build the installer and run its self-check
        run: python packaging/build.py
      - name: Install on Windows, and run the self-check again
        if: runner.os == 'Windows'
        run: |
          Start-Process (Get-Item dist/*-setup.exe) /S -Wait
          $game = "$env:LOCALAPPDATA\Programs\Court Piece\courtpiece.exe"
          exit (Start-Process $game --self-check -Wait -PassThru).ExitCode
      - uses: actions/upload-artifact@v4
        with:
          name: installer-${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [checks, installer]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: installer-*
          path: dist
          merge-multiple: true
      - name: Check that the tag is the version
        run: test -f "dist/courtpiece-${GITHUB_REF_NAME#v}-setup.exe"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes --verify-tag
