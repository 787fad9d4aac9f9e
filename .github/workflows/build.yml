name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a glibc as new as its builder's, so the builder is an old one.
          - { os: ubuntu-22.04, name: linux, one: tabletop, folder: tabletop-folder, program: tabletop }
          - { os: windows-latest, name: windows, one: tabletop.exe, folder: tabletop-folder, program: tabletop.exe }
          - { os: macos-latest, name: macos, one: tabletop, folder: Tabletop.app, program: Contents/MacOS/tabletop }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      NAME: tabletop-${{ matrix.name }}
      ONE: ${{ matrix.one }}
      FOLDER: ${{ matrix.folder }}
      PROGRAM: ${{ matrix.program }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python run.py build
      - name: Start both builds and run every command
        run: |
          screen=()
          if [ "$RUNNER_OS" = Linux ]; then
            sudo apt-get update -qq
            sudo apt-get install -y -qq xvfb xdotool
            screen=(xvfb-run --auto-servernum)
          fi
          "${screen[@]}" python packaging/try_out.py "dist/$ONE" "dist/$FOLDER/$PROGRAM"
      - name: Pack them so that permissions and links survive
        run: |
          mkdir release
          cd dist
          if [ "$RUNNER_OS" = Windows ]; then
            cp "$ONE" "../release/$NAME.exe"
            7z a "../release/$NAME-folder.zip" "$FOLDER"
          else
            tar czf "../release/$NAME.tar.gz" "$ONE"
            tar czf "../release/$NAME-folder.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: tabletop-${{ matrix.name }}
          path: release/
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [check, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - name: Attach the builds to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
