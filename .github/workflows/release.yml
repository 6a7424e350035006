# A tag such as v0.1.0 builds every system's archive and drafts a release that holds them.
name: Release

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
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: cargo install cargo-deny --locked
      - run: cargo deny --locked --workspace check

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs a C library as new as the one that it is built against.
          - { system: linux, runner: ubuntu-latest, container: "rust:1-bookworm" }
          - { system: macos-arm, runner: macos-latest }
          - { system: macos-intel, runner: macos-15-intel }
          - { system: windows, runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      # So that the program needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: cargo test --locked --package mayutsuba-installer
      - run: cargo run --locked --package mayutsuba-release
      - name: Install, check and uninstall on this system
        run: |
          export MAYUTSUBA_HOME="$RUNNER_TEMP/眉唾 の 家"
          target/release/mayutsuba install --browser chrome,firefox
          target/release/mayutsuba doctor
          target/release/mayutsuba uninstall --purge
      - name: Keep one system's copy of the extension packages
        if: matrix.system != 'linux'
        run: rm dist/*-chromium.zip dist/*-firefox.zip
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  # Mozilla signs each version once, so only a tag is submitted. Without the keys this does nothing.
  sign:
    if: github.ref_type == 'tag'
    needs: [audit, build]
    runs-on: ubuntu-latest
    env:
      HAS_KEYS: ${{ secrets.AMO_JWT_ISSUER != '' && secrets.AMO_JWT_SECRET != '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: actions/download-artifact@v6
        with:
          name: linux
          path: dist
      - name: Prepare the package and its source
        if: env.HAS_KEYS == 'true'
        run: |
          npm --prefix extension ci
          unzip "dist/mayutsuba-${GITHUB_REF_NAME#v}-firefox.zip" -d package
          git archive --output source.zip HEAD extension host/src/page/html/rules.json
      - name: Have Mozilla sign the Firefox package
        if: env.HAS_KEYS == 'true'
        run: |
          extension/node_modules/.bin/web-ext sign --channel unlisted --no-config-discovery \
            --source-dir package --upload-source-code source.zip --artifacts-dir signed
          mv signed/*.xpi "mayutsuba-${GITHUB_REF_NAME#v}-firefox.xpi"
        env:
          WEB_EXT_API_KEY: ${{ secrets.AMO_JWT_ISSUER }}
          WEB_EXT_API_SECRET: ${{ secrets.AMO_JWT_SECRET }}
      - uses: actions/upload-artifact@v5
        if: env.HAS_KEYS == 'true'
        with:
          name: signed
          path: mayutsuba-*.xpi
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: sign
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - name: Check that the tag is the packages' version
        run: test -f "mayutsuba-${GITHUB_REF_NAME#v}-chromium.zip"
      - run: sha256sum mayutsuba-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "$GITHUB_REF_NAME" --notes "" mayutsuba-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
