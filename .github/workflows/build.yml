name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run

  linux:
    runs-on: ubuntu-latest
    # A Linux build needs a glibc as new as its builder's. This one's is 2.35.
    container: ubuntu:22.04
    timeout-minutes: 30
    env:
      # The runner's own Pythons are for its newer glibc, so setup-python must not find them.
      AGENT_TOOLSDIRECTORY: /opt/container-tools
      DEBIAN_FRONTEND: noninteractive
    steps:
      - name: Install what Python, the build and the window need
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates binutils libexpat1 \
            libsqlite3-0 lsb-release xvfb xauth xdotool libxcursor1 libxi6 libxrandr2
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run.py build
      - run: xvfb-run --auto-servernum python packaging/try_out.py dist/tabletop dist/tabletop-folder/tabletop
      - name: Pack them so that permissions and links survive
        run: |
          mkdir release
          tar -C dist -czf release/tabletop-linux.tar.gz tabletop
          tar -C dist -czf release/tabletop-linux-folder.tar.gz tabletop-folder
      - uses: actions/upload-artifact@v7
        with:
          name: tabletop-linux
          path: release/
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run.py test
      - run: python run.py build
      - run: python packaging/try_out.py dist/tabletop.exe dist/tabletop-folder/tabletop-cli.exe
      - name: Make the installer
        run: |
          choco install nsis --yes --no-progress
          "/c/Program Files (x86)/NSIS/makensis" -V2 "-DDIST=$GITHUB_WORKSPACE\\dist" 'packaging\windows\installer.nsi'
      - run: python packaging/try_installer.py dist/tabletop-setup.exe
      - name: Name them
        run: |
          mkdir release
          cd dist
          cp tabletop-setup.exe ../release/tabletop-windows-setup.exe
          cp tabletop.exe ../release/tabletop-windows.exe
          7z a ../release/tabletop-windows-folder.zip tabletop-folder
      - uses: actions/upload-artifact@v7
        with:
          name: tabletop-windows
          path: release/
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-15, processor: apple-silicon }
          - { os: macos-15-intel, processor: intel }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      NAME: tabletop-macos-${{ matrix.processor }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run.py test
      - run: python run.py build
      - run: python packaging/try_out.py dist/Tabletop.app/Contents/MacOS/tabletop
      - name: Put the app in a disk image, beside a link to Applications
        run: |
          mkdir image release
          ditto dist/Tabletop.app image/Tabletop.app
          ln -s /Applications image/Applications
          pack() { hdiutil create -ov -volname Tabletop -srcfolder image -format UDZO "release/$NAME.dmg"; }
          pack || { sleep 30; pack; } # it fails now and then with "Resource busy"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.NAME }}
          path: release/
          if-no-files-found: error

  release:
    # A system that fails its tests has no files here, and does not hold back the others.
    if: ${{ !cancelled() && needs.check.result == 'success' && startsWith(github.ref, 'refs/tags/v') }}
    needs: [check, linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - name: Attach the builds to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
