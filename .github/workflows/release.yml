name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old system, so that the binary asks for an old C library.
          - script: linux-archive
            runner: ubuntu-22.04
            output: target/*.tar.xz
          - script: windows-archive
            runner: ubuntu-latest
            tools: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 librsvg2-bin imagemagick zip
            output: target/*.zip
          - script: macos-app
            runner: macos-latest
            tools: brew install librsvg
            output: target/*.zip
          - script: web
            runner: ubuntu-latest
            tools: sudo apt-get update && sudo apt-get install -y libdeflate-tools
            output: target/web
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - if: matrix.script == 'web'
        uses: actions/setup-node@v5
        with:
          node-version: 26
      - if: matrix.tools
        run: ${{ matrix.tools }}
      - run: rustup update stable
      - run: packaging/${{ matrix.script }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.script }}
          path: ${{ matrix.output }}
          if-no-files-found: error
